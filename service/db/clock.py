"""The database's clock, so that leases hold between machines whose clocks differ."""

import sqlite3
import time
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.orm import Session
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from service.columns import Moment, utc_now


class InSeconds(FunctionElement[datetime]):
    """The moment so many seconds from now, for a statement that reads the clock itself."""

    type = Moment()
    inherit_cache = True


NOW = InSeconds(0)
CLOCK = select(NOW)


def now(session: Session) -> datetime:
    """The clock is asked once in a session, which then counts on from there."""
    if session.get_bind().dialect.name == "sqlite":
        return utc_now()
    if "clock" not in session.info:
        session.info["clock"] = session.connection().scalar(CLOCK), time.monotonic()
    clock: tuple[datetime, float] = session.info["clock"]
    moment, asked_at = clock
    return moment.astimezone(UTC) + timedelta(seconds=time.monotonic() - asked_at)


def add_clock(connection: sqlite3.Connection) -> None:
    """SQLite's own clock has no microseconds. It compares times as text, in this form."""

    def in_seconds(seconds: float) -> str:
        return f"{utc_now() + timedelta(seconds=seconds):%Y-%m-%d %H:%M:%S.%f}"

    connection.create_function("in_seconds", 1, in_seconds)


@compiles(InSeconds, "sqlite")
def _on_sqlite(element: InSeconds, compiler: SQLCompiler, **options: Any) -> str:
    return f"in_seconds({compiler.process(element.clauses, **options)})"


@compiles(InSeconds, "postgresql")
def _on_postgresql(element: InSeconds, compiler: SQLCompiler, **options: Any) -> str:
    seconds = compiler.process(element.clauses, **options)
    return f"(clock_timestamp() + make_interval(secs => {seconds}))"
