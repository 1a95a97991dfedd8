"""A place for one step at a time, with an engine of its own so that it can be stopped alone."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cached_property

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.settings import Settings
from onnx_bisect.history.index import LISTING_SECONDS
from onnx_bisect.history.pulls import pull_ref
from onnx_bisect.workspace import Workspace
from service.automation import watch
from service.context import Service
from service.db import queries
from service.queue.steps import Claim
from service.storage.repros import SharedRepros

log = logging.getLogger(__name__)

OpenWorkspace = Callable[[Settings], Workspace]
LISTING_AGE = timedelta(seconds=LISTING_SECONDS)


class Slot:
    def __init__(self, service: Service, worker: str, open_workspace: OpenWorkspace) -> None:
        self.service = service
        self.worker = worker
        self._open_workspace = open_workspace
        # When the repository was fetched and the package index listed, by the database's clock.
        self._fetched_at: datetime | None = None
        self._listed_at: datetime | None = None
        self._fetch_error: str | None = None

    @cached_property
    def workspace(self) -> Workspace:
        workspace = self._open_workspace(self.service.settings)
        workspace.repros = SharedRepros(self.service, workspace.sandbox)
        return workspace

    @property
    def repros(self) -> SharedRepros:
        assert isinstance(self.workspace.repros, SharedRepros)
        return self.workspace.repros

    def catch_up(self, held: Claim) -> str | None:
        """Fetch all that was there when the job was last asked for. Returns why git could not."""
        asked_at = max(filter(None, (held.job_queued_at, held.job_asked_again_at)))
        is_stale = self._fetched_at is None or self._fetched_at < asked_at
        # Listings cost more to fetch and seldom change, so they are fetched once the watch has
        # seen a change, and for whoever asks again.
        listed_at = self._listed_at = self._listed_at or held.started_at - LISTING_AGE
        due_at = max(
            filter(None, (listed_at, watch.last_change(self.service), held.job_asked_again_at))
        )
        if due_at > listed_at or held.started_at - listed_at > 2 * LISTING_AGE:
            self._try(self.workspace.wheels.refresh)
            self._listed_at, is_stale = held.started_at, True
        if is_stale or (self._fetch_error and held.job_asked_again_at):
            is_open = "history" in vars(self.workspace)
            self._fetch_error = self._try(self.workspace.history.refresh) if is_open else None
            self._fetch_error = (
                self._try(self.workspace.runtime_sources.refresh) or self._fetch_error
            )
            self._fetched_at = held.started_at
        return self._fetch_error

    def learn_of(self, commit: str) -> None:
        """Fetch a commit that the machine which planned the build has, and this one lacks."""
        try:
            self.workspace.history.resolve(commit)
        except BadInput:
            self._try(self.workspace.wheels.refresh)
            self._try(self.workspace.history.refresh)

    def learn_of_pulls(self, held: Claim) -> None:
        """Fetch the pull requests that the job names. That also marks their commits as theirs."""
        with self.service.read() as session:
            given = queries.job(session, held.job).options.values()
        for ref in (each for value in given for each in _listed(value) if pull_ref(str(each))):
            self.workspace.history.resolve(str(ref))

    def _try(self, refresh: Callable[[], None]) -> str | None:
        try:
            refresh()
        except (BadInput, MachineError) as error:
            log.warning("%s What was fetched earlier is used.", error)
            return str(error)
        return None


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
