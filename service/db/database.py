"""Connections, transactions and migrations, alike on SQLite and PostgreSQL."""

import json
import sqlite3
import time
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Select,
    bindparam,
    create_engine,
    event,
    func,
    make_url,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, InvalidatePoolError, OperationalError
from sqlalchemy.orm import Session
from sqlalchemy.pool import ConnectionPoolEntry

import migrations
from onnx_bisect.core.errors import BadInput, MachineError
from service.columns import MAX_ID
from service.db.clock import add_clock, now
from service.db.errors import NotFound
from service.db.tables import Base, Timer
from service.settings import ServiceSettings

Row = TypeVar("Row", bound=Base)
# What a statement returns, as against the mapped `Row`.
Columns = sqlalchemy.Row[*tuple[Any, ...]]
MIGRATION_LOCK, CORRECTION_LOCK = 0x6F6E6E78, 0x6F6E6E79
# For each process, at most. A new connection costs the server as much as a hundred queries.
KEPT_CONNECTIONS = 8
# A connection that was used this recently is taken to be alive.
REST_SECONDS = 0.5
SESSION_OPTIONS = (
    # A worker that vanishes inside a transaction must not keep its job's row locked.
    "-c idle_in_transaction_session_timeout=120s",
    # At the default, a statement that was prepared while a table was small goes on reading all of
    # it, until the server next counts its rows.
    "-c random_page_cost=1.1",
)
# Statements of every step are made once, here and elsewhere: making one costs more than running it.
ALONE, BESIDE_OTHERS = (
    select(lock(CORRECTION_LOCK))
    for lock in (func.pg_advisory_xact_lock, func.pg_advisory_xact_lock_shared)
)


def open_engine(settings: ServiceSettings) -> Engine:
    url = _url(settings)
    shared: dict[str, Any] = {"max_overflow": 40, "hide_parameters": True, "json_serializer": _dump}
    if url.get_backend_name() == "postgresql":
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            # Each statement sees the newest rows anyway, so only `for_writing` has transactions.
            isolation_level="AUTOCOMMIT",
            pool_size=KEPT_CONNECTIONS,
            pool_use_lifo=True,
            connect_args={"connect_timeout": 5, "options": " ".join(SESSION_OPTIONS)},
            **shared,
        )
        event.listen(engine, "checkin", _note_rest)
        event.listen(engine, "checkout", _check_after_rest)
        return engine
    engine = create_engine(url, connect_args={"timeout": 60}, **shared)
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def for_writing(engine: Engine) -> Engine:
    """The same connections, with transactions that may write."""
    if engine.name == "postgresql":
        return engine.execution_options(isolation_level="READ COMMITTED")
    return engine.execution_options(writes=True)


def migrate(engine: Engine) -> None:
    """Bring the schema up to date. Any number of processes may try at once."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(Path(migrations.__file__).parent))
    try:
        with for_writing(engine).begin() as connection:
            if engine.dialect.name == "postgresql":
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except OperationalError as error:
        raise MachineError(f"Could not open the database: {error.orig}") from None
    except CommandError as error:
        raise MachineError(f"The database was made by a newer onnx-bisect: {error}") from None


def order_corrections(session: Session, correcting: bool) -> None:
    """Take the lock that makes a retraction run alone, so that no step concludes meanwhile."""
    if session.get_bind().dialect.name == "postgresql":
        session.connection().execute(ALONE if correcting else BESIDE_OTHERS)


def timer(session: Session, name: str) -> Timer:
    """The timer of this name, locked. A new one is due at once."""
    insert_new(session, Timer, name=name, due_at=now(session))
    return get(session, Timer, name, lock=True)


def take_turn(session: Session, name: str, seconds: float) -> bool:
    """True for one caller in the fleet, once in so many seconds."""
    turn = timer(session, name)
    if is_due := turn.due_at <= now(session):
        turn.due_at = now(session) + timedelta(seconds=seconds)
    return is_due


@cache
def inserting(dialect: str, table: type[Base], returning: bool = False) -> Executable:
    """Inserts the rows whose keys are new, and with `returning` gives those keys."""
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    statement = insert.on_conflict_do_nothing()
    return statement.returning(*table.__table__.primary_key) if returning else statement.inline()


def insert_new(session: Session, table: type[Base], **values: object) -> bool:
    """Insert a row unless one has its key. True if it was inserted."""
    session.flush()
    statement = inserting(session.get_bind().dialect.name, table, returning=True)
    return session.connection().execute(statement, values).first() is not None


def insert_missing(
    session: Session, table: type[Base], rows: Sequence[Mapping[str, object]]
) -> None:
    if rows:
        session.flush()
        session.connection().execute(inserting(session.get_bind().dialect.name, table), rows)


def get(session: Session, table: type[Row], key: int | str, *, lock: bool = False) -> Row:
    """The row with this primary key, or NotFound. `lock` holds it until the transaction ends."""
    possible = isinstance(key, str) or 0 <= key <= MAX_ID
    session.flush()
    row: Row | None = None
    if possible and lock:
        row = session.scalar(_locking(table), {"key": key})
    elif possible:
        row = session.get(table, key)
    if row:
        return row
    raise NotFound(f"There is no {table.__name__.removesuffix('Row').lower()} {key}.")


@cache
def _locking(table: type[Base]) -> Select[Any]:
    (column,) = table.__table__.primary_key
    query = select(table).where(column == bindparam("key"))
    return query.with_for_update(key_share=True).execution_options(populate_existing=True)


def _note_rest(_connection: object, entry: ConnectionPoolEntry) -> None:
    entry.info["used_at"] = time.monotonic()


def _check_after_rest(connection: Any, entry: ConnectionPoolEntry, _proxy: object) -> None:
    """As `pool_pre_ping` does, without doubling the round trips of a busy worker."""
    import psycopg

    if time.monotonic() - entry.info.get("used_at", time.monotonic()) > REST_SECONDS:
        try:
            connection.execute("SELECT 1")
        except psycopg.Error as error:
            raise InvalidatePoolError from error


def _url(settings: ServiceSettings) -> URL:
    if settings.database_url is None:
        folder = settings.home / "service"
        folder.mkdir(parents=True, exist_ok=True)
        return URL.create("sqlite", database=str(folder / "service.db"))
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername == "postgres":
        url = url.set(drivername="postgresql")
    if url is None or url.get_backend_name() not in ("sqlite", "postgresql") or not url.database:
        raise BadInput(
            "ONNX_BISECT_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/NAME or "
            "sqlite:///PATH."
        )
    return url


def _dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    add_clock(connection)
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: Connection) -> None:
    """Begin a transaction. SQLite has no row locks, so a writer locks the database at once."""
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
