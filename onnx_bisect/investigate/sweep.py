"""One action on every released wheel: which releases fail, and how."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from packaging.version import Version

from onnx_bisect.core.errors import BisectError
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.investigate.answer import Releases, Window
from onnx_bisect.investigate.chains import WheelChain
from onnx_bisect.investigate.job import Job
from onnx_bisect.search.evidence import Evidence, Point
from onnx_bisect.search.failure import Failure, Verdict
from onnx_bisect.search.outcomes import CRASHES, FAILURES, outcome_of
from onnx_bisect.search.repeats import deciding_run_or_missing
from onnx_bisect.search.signature import same_failure, signature

UNTESTED = ("skipped", "tool_error")
SIDES = (Verdict.same, Verdict.other, Verdict.passes)


@dataclass(frozen=True)
class Sweep:
    """Both mappings are by version, oldest first."""

    requests: Mapping[str, RunRequest]
    seen: Mapping[str, Observation]
    expect: Sequence[str] = ()
    # See Point.detail.
    details: Mapping[str, str] = field(default_factory=dict)
    # A release that failed only once ONNX was really imported, so that all were run that way too.
    needs_import: str | None = None

    def outcome(self, version: str) -> str:
        seen = self.seen[version]
        return "skipped" if seen.retracted else outcome_of(seen, self.expect)

    def having(self, *outcomes: str) -> list[str]:
        return [version for version in self.seen if self.outcome(version) in outcomes]

    def worst(self) -> str | None:
        """The release whose failure is chased, where the user names none."""
        failing = self.having(*FAILURES)
        if not self.expect:
            failing = self.having(*CRASHES) or failing
        if not failing:
            return None
        alike = self.failing_like(Failure(self.seen[failing[-1]], self.expect))
        return ([each for each in alike if not is_candidate(each)] or failing)[-1]

    def failing_like(self, failure: Failure) -> list[str]:
        return [each for each, seen in self.seen.items() if failure.verdict(seen) is Verdict.same]

    def without_candidates(
        self, failure: Failure | None, named: Collection[str | None] = ()
    ) -> "Sweep":
        """Without release candidates, unless one is named or only they have the failure."""
        alike = self.failing_like(failure) if failure else []
        is_named = any(each in self.seen and is_candidate(each) for each in named if each)
        if is_named or (alike and all(map(is_candidate, alike))):
            return self
        return replace(self, seen={v: seen for v, seen in self.seen.items() if not is_candidate(v)})

    def without_newer_models(self) -> "Sweep":
        """Where a script's model is too new for a release, a failure there is not applicable,
        unless a release that knows the model fails alike, or no release knows it.
        """
        if not (newer := [version for version, seen in self.seen.items() if seen.newer_model]):
            return self
        knowing = [self.seen[v] for v in self.having("ok", *FAILURES) if v not in newer]
        judged = dict(self.seen)
        for version in newer:
            seen = self.seen[version]
            if knowing and not any(same_failure(seen, each) for each in knowing):
                judged[version] = seen.model_copy(update={"too_new": True})
        return replace(self, seen=judged)

    def window(self, failure: Failure, version: str) -> list[str]:
        """The releases around `version` that fail alike. One that says nothing ends no window."""
        run: list[str] = []
        for each, seen in self.seen.items():
            verdict = failure.verdict(seen)
            if verdict is Verdict.same:
                run.append(each)
            elif verdict in SIDES:
                if version in run:
                    break
                run = []
        return run if version in run else []

    def windows(self) -> tuple[Window, ...]:
        found: list[Window] = []
        for version in reversed(self.having(*FAILURES)):
            if not found or version not in found[0].releases:
                seen = self.seen[version]
                taken = {each for window in found for each in window.releases}
                run = self.window(Failure(seen, self.expect), version)
                window = Window(
                    releases=tuple(each for each in run if each not in taken),
                    outcome=self.outcome(version),
                    signature=signature(seen, self.expect) or "",
                )
                found.insert(0, window)
        return tuple(found)

    def after(self, version: str) -> list[str]:
        return [each for each in self.seen if Version(each) > Version(version)]

    def before(self, version: str) -> list[str]:
        return [each for each in self.seen if Version(each) < Version(version)]

    def first_good(self, failure: Failure, after: str) -> str | None:
        return next((v for v in self.after(after) if failure.is_good(self.seen[v])), None)

    def last_good(self, failure: Failure, before: str) -> str | None:
        """The nearest earlier release that says anything, if it passes."""
        sides = [v for v in self.before(before) if failure.verdict(self.seen[v]) in SIDES]
        return sides[-1] if sides and self.outcome(sides[-1]) == "ok" else None

    def edges(self, failure: Failure, window: Sequence[str]) -> list[str]:
        """The good releases that bound a window."""
        if not window:
            return []
        found = self.last_good(failure, window[0]), self.first_good(failure, window[-1])
        return [version for version in found if version]

    def releases(self, failure: Failure, window: Sequence[str]) -> Releases:
        """Where the release before the first good one is untested, either may be the first."""
        good = self.first_good(failure, window[-1]) if window else None
        between = set(self.after(window[-1])) & set(self.before(good)) if good else set()
        doubtful = [version for version in self.having(*UNTESTED) if version in between]
        return Releases(
            points=self.points(failure),
            affected=tuple(window),
            first_fixed=None if doubtful else good,
            first_fixed_among=(*doubtful, good) if doubtful and good else (),
            windows=self.windows(),
        )

    def notes(self) -> tuple[str, ...]:
        """Which releases say nothing, and why; and why all were run again."""
        why = {
            "skipped": "left out, by --skip or because the runs were marked as wrong",
            "tool_error": "our probe failed there",
        }
        again = (
            f"{self.needs_import} failed in a second run, after a full `import onnx`, so every "
            "release that passed was also run that way. The failure may depend on what else is in "
            "memory."
        )
        return (again,) * bool(self.needs_import) + tuple(
            f"Nothing is known of {', '.join(versions)} ({why[outcome]}), so the failure may "
            "begin or end there."
            for outcome in UNTESTED
            if (versions := self.having(outcome))
        )

    def points(self, failure: Failure | None) -> tuple[Point, ...]:
        def verdict(version: str) -> str:
            if failure:
                return failure.verdict(self.seen[version])
            outcome = self.outcome(version)
            return {"ok": Verdict.passes}.get(outcome, "other" if outcome in FAILURES else outcome)

        return tuple(
            Point(
                label=v,
                verdict=verdict(v),
                outcome=self.outcome(v),
                run=self.seen[v].key,
                detail=self.details.get(v),
            )
            for v in self.seen
        )


def is_candidate(version: str) -> bool:
    return Version(version).is_prerelease


def sweep(
    job: Job, chain: WheelChain, action: str, expect: Sequence[str] = (), skip: Collection[str] = ()
) -> Sweep:
    if not chain.refs:
        raise BisectError(f"The package index has no wheel of {chain.project} for this machine.")
    requests = {
        version: RunRequest(repro=job.repro.id, action=action, target=chain.target(version))
        for version in chain.refs
    }
    runs = zip(requests, job.evidence.peek(list(requests.values())), strict=True)
    if len(known := {version: seen for version, seen in runs if seen}) < len(requests):
        done = {point.label: point for point in Sweep(requests, known, expect).points(None)}
        points = tuple(done.get(version, Point(label=version)) for version in requests)
        job.evidence.note(**{chain.timeline: points})
        step = f"Running {action} on {len(requests)} releases of {chain.project}"
        job.evidence.need(list(requests.values()), step)
    skipped = {v: known[v].model_copy(update={"retracted": True}) for v in known if v in skip}
    return Sweep(requests, known | skipped, expect)


def repeated(evidence: Evidence, first: Sweep, failure: Failure, repeats: int) -> Sweep:
    """The sweep with each release run `repeats` times, for a failure that does not always show."""
    results = {
        v: deciding_run_or_missing(evidence, first.requests[v], failure, repeats)
        for v in first.seen
    }
    wanted = [request for _, requests in results.values() for request in requests]
    evidence.need(wanted, f"The failure is flaky: running each release {repeats} times")
    seen = {v: old if old.retracted else results[v][0] or old for v, old in first.seen.items()}
    return replace(first, seen=seen)
