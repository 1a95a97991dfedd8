"""One action on every released wheel: which releases fail, and how."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from packaging.version import Version

from onnx_bisect.find.report import Window
from onnx_bisect.run.observation import Observation, RunRequest
from onnx_bisect.search.evidence import Evidence, Point
from onnx_bisect.search.outcomes import CRASHES, FAILURES, outcome_of
from onnx_bisect.search.repeats import settled
from onnx_bisect.search.signature import signature
from onnx_bisect.search.verdict import Chased, Verdict

SIDES = (Verdict.same, Verdict.other, Verdict.passes)


@dataclass(frozen=True)
class Sweep:
    """Both mappings are by version, oldest first."""

    requests: Mapping[str, RunRequest]
    seen: Mapping[str, Observation]
    expect: Sequence[str] = ()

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
        alike = self.failing_like(Chased(self.seen[failing[-1]], self.expect))
        return ([each for each in alike if not is_candidate(each)] or failing)[-1]

    def failing_like(self, chased: Chased) -> list[str]:
        return [each for each, seen in self.seen.items() if chased.verdict(seen) is Verdict.same]

    def counted(self, chased: Chased | None, named: Collection[str | None] = ()) -> "Sweep":
        """Candidates count only where no final release has the failure, or one is named."""
        alike = self.failing_like(chased) if chased else []
        is_named = any(each in self.seen and is_candidate(each) for each in named if each)
        if is_named or (alike and all(map(is_candidate, alike))):
            return self
        return replace(self, seen={v: seen for v, seen in self.seen.items() if not is_candidate(v)})

    def window(self, chased: Chased, version: str) -> list[str]:
        """The releases around `version` that fail alike. One that says nothing ends no window."""
        run: list[str] = []
        for each, seen in self.seen.items():
            verdict = chased.verdict(seen)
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
                run = self.window(Chased(seen, self.expect), version)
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

    def first_good(self, chased: Chased, after: str) -> str | None:
        return next((v for v in self.after(after) if is_good(chased, self.seen[v])), None)

    def points(self, chased: Chased | None) -> tuple[Point, ...]:
        def verdict(version: str) -> str:
            if chased:
                return chased.verdict(self.seen[version])
            outcome = self.outcome(version)
            return {"ok": Verdict.passes}.get(outcome, "other" if outcome in FAILURES else outcome)

        return tuple(
            Point(label=v, verdict=verdict(v), outcome=self.outcome(v), run=self.requests[v].key)
            for v in self.seen
        )


def is_candidate(version: str) -> bool:
    return Version(version).is_prerelease


def is_good(chased: Chased, seen: Observation) -> bool:
    """It passes; or nothing more is expected, and a crash has become a clean error."""
    if chased.is_gone(seen):
        return True
    is_refusal = chased.verdict(seen) is Verdict.other and outcome_of(seen) == "error"
    return is_refusal and not chased.expect and chased.failure.outcome in CRASHES


def sweep(
    evidence: Evidence,
    requests: Mapping[str, RunRequest],
    expect: Sequence[str],
    skip: Collection[str] = (),
) -> Sweep:
    some = next(iter(requests.values()))
    is_runtime = some.target.kind == "runtime-wheel"
    known = zip(requests.items(), evidence.peek(list(requests.values())), strict=True)
    if missing := [version for (version, _), seen in known if seen is None]:
        partial = {v: r for v, r in requests.items() if v not in missing}
        done = (
            {p.label: p for p in sweep(evidence, partial, expect).points(None)} if partial else {}
        )
        points = tuple(done.get(version, Point(label=version)) for version in requests)
        evidence.note(**{"runtimes" if is_runtime else "releases": points})
    of = "ONNX Runtime" if is_runtime else "ONNX"
    step = f"Running {some.action} on {len(requests)} releases of {of}"
    seen = dict(zip(requests, evidence.need(list(requests.values()), step), strict=True))
    overruled = {v: seen[v].model_copy(update={"retracted": True}) for v in seen if v in skip}
    return Sweep(requests, seen | overruled, expect)


def repeated(evidence: Evidence, first: Sweep, chased: Chased, repeats: int) -> Sweep:
    """For a failure that shows only now and then: a release passes if it always does."""
    results = {v: settled(evidence, first.requests[v], chased, repeats) for v in first.seen}
    wanted = [request for _, requests in results.values() for request in requests]
    evidence.need(wanted, f"The failure is flaky: running each release {repeats} times")
    seen = {v: old if old.retracted else results[v][0] or old for v, old in first.seen.items()}
    return replace(first, seen=seen)
