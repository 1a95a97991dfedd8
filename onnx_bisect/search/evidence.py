"""The one way that a plan sees results.

A plan is a plain function that is run again from its start whenever there is more to know. It
asks `Evidence` for observations; where some are missing, `Wanted` carries the requests out to
whoever runs things: the command line's loop, or the service's workers.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from onnx_bisect.core.observation import AS_SLIM, Observation, RunLimits, RunRequest, Scope, Target
from onnx_bisect.core.values import Value
from onnx_bisect.search.reruns import LEFT_OUT, Run, next_rerun

T = TypeVar("T")
Lookup = Callable[[Sequence[str]], Mapping[str, Observation]]
# The observation that answers a request, or else the next run toward it.
State = Observation | RunRequest


class Point(Value):
    """A release or commit as a timeline shows it."""

    label: str
    # A search.failure.Verdict, or None where it has not been run.
    verdict: str | None = None
    outcome: str | None = None
    # The key of the run that gave the verdict.
    run: str | None = None
    # What it did, where the usual word for its outcome would claim too much.
    detail: str | None = None


class Progress(Value):
    """Where a plan stands, for people who watch."""

    step: str = ""
    # What is known so far, a sentence each: triage, then the releases, then the commit.
    answers: tuple[str, ...] = ()
    # The whole triage, an investigate.triage.result.Triage, once it is known.
    triage: dict[str, Any] | None = None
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


def together(parts: Iterable[Callable[[], T]]) -> list[T]:
    """The answers of independent parts of a plan. The runs that they want are asked for at once."""
    answers, waiting = [], []
    for part in parts:
        try:
            answers.append(part())
        except Wanted as wanted:
            waiting.append(wanted)
    if waiting:
        requests = {request.key: request for each in waiting for request in each.requests}
        raise Wanted(list(requests.values()), waiting[0].progress)
    return answers


class Builds(Protocol):
    """The other builds on which a request for a slim one can be answered."""

    def whole_if_built(self, target: Target) -> Target | None: ...

    def widened(self, target: Target, scope: Scope) -> Target: ...


class Evidence:
    def __init__(
        self,
        lookup: Lookup,
        width: int | Callable[[], int] = 1,
        limits: RunLimits | None = None,
        builds: Builds | None = None,
    ) -> None:
        self._lookup = lookup
        self._limits = limits
        self._builds = builds
        self._width = width
        self.progress = Progress()
        # Every run that the plan has seen, by key: the evidence behind its answer.
        self.used: dict[str, Run] = {}
        self._absent: set[str] = set()
        self._derived: dict[Hashable, Any] = {}

    @property
    def width(self) -> int:
        """The number of builds that could start now, so one search may try as many."""
        return self._width() if callable(self._width) else self._width

    def note(self, **fields: object) -> None:
        """Update fields of `progress`."""
        self.progress = self.progress.model_copy(update=fields)

    def tell(self, answer: str) -> None:
        """Let people who watch know a part of the answer."""
        self.note(answers=tuple(dict.fromkeys([*self.progress.answers, answer])))

    def once(self, key: Hashable, derive: Callable[[], T]) -> T:
        """What several steps of one plan derive from the same runs."""
        if key not in self._derived:
            self._derived[key] = derive()
        derived: T = self._derived[key]
        return derived

    def peek(self, requests: Sequence[RunRequest]) -> list[Observation | None]:
        """What is known already; asks for nothing."""
        return [each if isinstance(each, Observation) else None for each in self.states(requests)]

    def need(self, requests: Sequence[RunRequest], step: str) -> list[Observation]:
        """The observation of each request, or `Wanted` for those that are missing."""
        states = self.states(requests)
        if missing := {each.key: each for each in states if isinstance(each, RunRequest)}:
            self.note(step=step)
            raise Wanted(list(missing.values()), self.progress)
        return [each for each in states if isinstance(each, Observation)]

    def need_one(self, request: RunRequest, step: str) -> Observation:
        return self.need([request], step)[0]

    def states(self, requests: Sequence[RunRequest]) -> list[State]:
        self._load(requests)
        return [self._state(request) for request in requests]

    def _state(self, request: RunRequest) -> State:
        builds, is_absent = self._builds, request.key in self._absent
        if builds and is_absent and (whole := builds.whole_if_built(request.target)):
            request = _on_whole(request, whole)
        runs: list[Run] = []
        while True:
            self._load([request])
            if (key := request.key) not in self.used:
                return request
            runs.append((request, seen := self.used[key][1]))
            if builds and seen.wider_scope and not seen.retracted:
                wider = builds.widened(request.target, seen.wider_scope)
                request = request.model_copy(update={"target": wider})
            elif rerun := next_rerun(runs, self._limits):
                request = rerun
            else:
                return LEFT_OUT.model_copy(update={"key": key}) if seen.retracted else seen

    def _load(self, requests: Sequence[RunRequest]) -> None:
        keyed = {request.key: request for request in requests}
        if new := [key for key in keyed if key not in self.used and key not in self._absent]:
            found = self._lookup(new)
            self._absent.update(key for key in new if key not in found)
            for key, seen in found.items():
                self.used[key] = (keyed[key], seen.model_copy(update={"key": key}))


def _on_whole(slim: RunRequest, whole: Target) -> RunRequest:
    scope, more = slim.target.scope, {}
    if scope and scope.operators is not None and whole.identity != slim.target.identity:
        more = {AS_SLIM: scope.model_dump_json()}
    return slim.model_copy(update={"target": whole, "options": slim.options | more})


class View(Evidence):
    """Another reading of the same runs. A subclass overrides `states`."""

    def __init__(self, beneath: Evidence) -> None:
        self.beneath = beneath
        self._width = beneath._width
        self.used = beneath.used
        self._derived = {}

    @property
    def progress(self) -> Progress:
        return self.beneath.progress

    @progress.setter
    def progress(self, progress: Progress) -> None:
        self.beneath.progress = progress
