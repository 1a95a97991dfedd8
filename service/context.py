"""The service's parts, wired to one set of settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from sqlalchemy import Connection, Executable
from sqlalchemy.orm import Session

from service.brokers import CeleryBroker, LocalBroker, Task
from service.db.database import Columns, open_engine
from service.db.tables import StepRow
from service.redaction import Redactor
from service.settings import ServiceSettings
from service.store import Store


class Service:
    def __init__(self, settings: ServiceSettings) -> None:
        self.settings = settings
        self.engine = open_engine(settings)
        self.broker = CeleryBroker(settings) if settings.broker_url else LocalBroker()
        self.redact = Redactor(settings)
        self._writer = self.engine.execution_options(writes=True)
        # On PostgreSQL each statement sees the newest rows anyway, so a transaction adds nothing.
        plain = {"isolation_level": "AUTOCOMMIT"} if self.engine.name == "postgresql" else {}
        self._reader = self.engine.execution_options(**plain)

    @cached_property
    def store(self) -> Store:
        return Store(self.settings)

    def disconnect(self) -> None:
        """The database and the store are opened again on their next use."""
        self.engine.dispose()
        vars(self).pop("store", None)

    def read(self) -> Session:
        """A session for a `with`. Rows stay readable after it, except deferred columns."""
        return Session(self._reader)

    def connect(self) -> Connection:
        """For a `with`, to read plain rows. A session costs as much as a query does."""
        return self._reader.connect()

    def change(self, statement: Executable, **parameters: object) -> Columns | None:
        """One statement as its own transaction. Gives the row that it returns, if any."""
        engine = self._reader if self.engine.name == "postgresql" else self._writer
        with engine.begin() as connection:
            return connection.execute(statement, parameters).one_or_none()

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One short transaction. Its steps are sent to the workers once it is committed."""
        with Session(self._writer, expire_on_commit=False) as session:
            with session.begin():
                yield session
            for step in session.info.get("steps_to_send", ()):
                self.broker.send(Task(step.priority, step.id, step.queue))


def send_on_commit(session: Session, *steps: StepRow | Columns) -> None:
    session.info.setdefault("steps_to_send", []).extend(steps)
