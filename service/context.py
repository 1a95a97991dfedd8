"""The service's parts, wired to one set of settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from sqlalchemy import Connection, Executable
from sqlalchemy.orm import Session

from onnx_bisect.builds.toolchain import Toolchain
from onnx_bisect.sandbox.sandbox import Sandbox
from service.brokers import CeleryBroker, LocalBroker, Task
from service.db.database import Columns, for_writing, open_engine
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
        self._writer = for_writing(self.engine)

    @cached_property
    def store(self) -> Store:
        return Store(self.settings)

    @cached_property
    def sandbox(self) -> Sandbox:
        """For requests. A worker's slots have their own, so that each can be stopped alone."""
        return Sandbox(self.settings, Toolchain(self.settings).run_tool)

    def disconnect(self) -> None:
        """The database and the store are opened again on their next use."""
        self.engine.dispose()
        vars(self).pop("store", None)

    def read(self) -> Session:
        """A session for a `with`. Rows stay readable after it, except deferred columns."""
        return Session(self.engine)

    def connect(self) -> Connection:
        """For a `with`, to read plain rows. A session costs as much as a query does."""
        return self.engine.connect()

    def change(self, statement: Executable, **parameters: object) -> Columns | None:
        """One statement as its own transaction. Gives the row that it returns, if any."""
        engine = self.engine if self.engine.name == "postgresql" else self._writer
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
