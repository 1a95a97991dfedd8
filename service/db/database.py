"""Connections, transactions and migrations, alike on SQLite and PostgreSQL."""

import json
import sqlite3
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, OperationalError
from sqlalchemy.orm import Session, lazyload

import migrations
from onnx_bisect.core.errors import BadInput, MachineError
from service.columns import MAX_ID, utc_now
from service.db.errors import NotFound
from service.db.tables import Base, Timer
from service.settings import ServiceSettings

Row = TypeVar("Row", bound=Base)
MIGRATION_LOCK, CORRECTION_LOCK = 0x6F6E6E78, 0x6F6E6E79


def open_engine(settings: ServiceSettings) -> Engine:
    url = _url(settings)
    shared: dict[str, Any] = {"max_overflow": 40, "hide_parameters": True, "json_serializer": _dump}
    if url.get_backend_name() == "postgresql":
        # A worker that vanishes inside a transaction must not keep its job's row locked.
        options = "-c idle_in_transaction_session_timeout=120s"
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            pool_pre_ping=True,
            pool_size=2,
            connect_args={"connect_timeout": 5, "options": options},
            **shared,
        )
    engine = create_engine(url, connect_args={"timeout": 60}, **shared)
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def migrate(engine: Engine) -> None:
    """Bring the schema up to date. Any number of processes may try at once."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(Path(migrations.__file__).parent))
    try:
        with engine.execution_options(writes=True).begin() as connection:
            if engine.dialect.name == "postgresql":
                connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except OperationalError as error:
        raise MachineError(f"Could not open the database: {error.orig}") from None
    except CommandError as error:
        raise MachineError(f"The database was made by a newer onnx-bisect: {error}") from None


def now(session: Session) -> datetime:
    """The database's clock, so that leases hold between machines whose clocks differ.

    It is asked once in a session, which then counts on from there.
    """
    if session.get_bind().dialect.name == "sqlite":
        return utc_now()
    if "clock" not in session.info:
        session.info["clock"] = session.scalar(select(func.clock_timestamp())), time.monotonic()
    clock: tuple[datetime, float] = session.info["clock"]
    moment, asked_at = clock
    return moment.astimezone(UTC) + timedelta(seconds=time.monotonic() - asked_at)


def order_corrections(session: Session, correcting: bool) -> None:
    """Take the lock that makes a retraction run alone, so that no step concludes meanwhile."""
    if session.get_bind().dialect.name == "postgresql":
        lock = func.pg_advisory_xact_lock if correcting else func.pg_advisory_xact_lock_shared
        session.execute(select(lock(CORRECTION_LOCK)))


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


def insert_new(session: Session, table: type[Base], **values: object) -> bool:
    """Insert a row unless one has its key. True if it was inserted."""
    statement = _insert(session, table).values(values).on_conflict_do_nothing()
    return session.execute(statement.returning(*table.__table__.primary_key)).first() is not None


def insert_missing(
    session: Session, table: type[Base], rows: Sequence[Mapping[str, object]]
) -> None:
    if rows:
        session.execute(_insert(session, table).on_conflict_do_nothing(), rows)


def get(
    session: Session, table: type[Row], key: int | str, *, lock: bool = False, bare: bool = False
) -> Row:
    """The row with this primary key, or NotFound. `lock` holds it until the transaction ends.

    With `bare`, the rows that it refers to can be read only while the session lasts.
    """
    possible = isinstance(key, str) or 0 <= key <= MAX_ID
    session.flush()
    locking = {"key_share": True} if lock else None
    how: dict[str, Any] = {"with_for_update": locking, "options": [lazyload("*")] * bare}
    if possible and (row := session.get(table, key, populate_existing=lock, **how)):
        return row
    raise NotFound(f"There is no {table.__name__.removesuffix('Row').lower()} {key}.")


def _insert(session: Session, table: type[Base]) -> sqlite.Insert | postgresql.Insert:
    on_sqlite = session.get_bind().dialect.name == "sqlite"
    return sqlite.insert(table) if on_sqlite else postgresql.insert(table)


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
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: Connection) -> None:
    """Begin a transaction. SQLite has no row locks, so a writer locks the database at once."""
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
