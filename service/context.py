"""The service's parts, wired to one set of settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from sqlalchemy.orm import Session

from service.db.database import open_engine
from service.db.tables import Queue
from service.redaction import Redactor
from service.settings import ServiceSettings
from service.store import Store
from service.wakeups import BrokerWaker, LocalWaker


class Service:
    def __init__(self, settings: ServiceSettings) -> None:
        self.settings = settings
        self.engine = open_engine(settings)
        self.waker = BrokerWaker(settings) if settings.broker_url else LocalWaker()
        self.redact = Redactor(settings)
        self._writer = self.engine.execution_options(writes=True)

    @cached_property
    def store(self) -> Store:
        return Store(self.settings)

    def read(self) -> Session:
        """A session for a `with`. Rows stay readable after it, except deferred columns."""
        return Session(self.engine)

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One short transaction. Workers are woken once it is committed."""
        with Session(self._writer, expire_on_commit=False) as session:
            with session.begin():
                yield session
            for queue in session.info.get("queues_to_wake", ()):
                self.waker.wake(queue)


def wake_on_commit(session: Session, queue: Queue) -> None:
    session.info.setdefault("queues_to_wake", []).append(queue)
