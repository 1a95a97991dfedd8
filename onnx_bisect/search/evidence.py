"""The one way that a plan sees results.

A plan is a plain function that is run again from its start whenever there is more to know. It
asks `Evidence` for observations; where some are missing, `Wanted` carries the requests out to
whoever runs things: the command line's loop, or the service's workers.
"""

from collections.abc import Callable, Mapping, Sequence

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.values import Value

Lookup = Callable[[Sequence[str]], Mapping[str, Observation]]


class Point(Value):
    """A release or commit as a timeline shows it."""

    label: str
    # A search.failure.Verdict, or None where it has not been run.
    verdict: str | None = None
    outcome: str | None = None
    # The key of the run that gave the verdict.
    run: str | None = None


class Progress(Value):
    """Where a plan stands, for people who watch."""

    step: str = ""
    builds_left: int | None = None
    releases: tuple[Point, ...] = ()
    runtimes: tuple[Point, ...] = ()
    # The range being searched, oldest first, and the indexes of its two current ends.
    commits: tuple[Point, ...] = ()
    bounds: tuple[int, int] | None = None


class Wanted(Exception):
    """The plan cannot go on until these have been run. They may run in parallel."""

    def __init__(self, requests: Sequence[RunRequest], progress: Progress) -> None:
        super().__init__(progress.step)
        self.requests = tuple(requests)
        self.progress = progress


class Evidence:
    def __init__(self, lookup: Lookup, width: int = 1) -> None:
        """`width` is the number of builds that could start now, so one search may try as many."""
        self._lookup = lookup
        self.width = width
        self.progress = Progress()
        # Every run that the plan has seen, by key: the evidence behind its answer.
        self.used: dict[str, tuple[RunRequest, Observation]] = {}

    def note(self, **fields: object) -> None:
        """Update fields of `progress`."""
        self.progress = self.progress.model_copy(update=fields)

    def peek(self, requests: Sequence[RunRequest]) -> list[Observation | None]:
        """The stored observation of each request, or None. Unlike `need`, it starts no run."""
        keys = [request.key for request in requests]
        found = self._lookup([key for key in keys if key not in self.used])
        for key, request in zip(keys, requests, strict=True):
            if key in found:
                self.used[key] = (request, found[key])
        return [self.used[key][1] if key in self.used else None for key in keys]

    def need(self, requests: Sequence[RunRequest], step: str) -> list[Observation]:
        """The observation of each request, or `Wanted` for those that are missing."""
        known = self.peek(requests)
        missing = {r.key: r for r, seen in zip(requests, known, strict=True) if seen is None}
        if missing:
            self.note(step=step)
            raise Wanted(list(missing.values()), self.progress)
        return [seen for seen in known if seen is not None]

    def need_one(self, request: RunRequest, step: str) -> Observation:
        return self.need([request], step)[0]
