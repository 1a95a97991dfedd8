"""`find` for an action of ONNX Runtime: whose bug it is, and as much proof as can be had."""

from dataclasses import replace

from onnx_bisect.find.answer import Answer, Fields, flakiness, merged, of_commits, of_releases
from onnx_bisect.find.chase import Chase
from onnx_bisect.find.ends import find_ends
from onnx_bisect.find.in_onnx import OnnxSearch
from onnx_bisect.find.options import FindOptions
from onnx_bisect.find.routes import between, commit_of
from onnx_bisect.find.solution import search
from onnx_bisect.find.sweep import Sweep, is_good, repeated, sweep
from onnx_bisect.history.trees import PatchRefused
from onnx_bisect.job import Job
from onnx_bisect.run.observation import Observation, RunRequest
from onnx_bisect.runtime.pins import embedded_onnx, first_runtime_with
from onnx_bisect.runtime.targets import BuildTargets, runtime_releases, runtime_wheel
from onnx_bisect.runtime.wording import quotes
from onnx_bisect.runtime.workarounds import try_workarounds
from onnx_bisect.search.outcomes import CRASHES, FAILURES, message_of, outcome_of
from onnx_bisect.search.repeats import measure
from onnx_bisect.search.signature import signature
from onnx_bisect.search.verdict import Chased, Verdict

# What a session asks of ONNX while it loads a model.
ONNX_STEPS = ("infer", "infer-strict", "check-full")
NO_SOURCE = "Give --runtime-src to prove it on builds of ONNX Runtime."


def sweep_runtimes(job: Job, action: str, options: FindOptions) -> Sweep:
    workspace = job.workspace
    requests = {
        version: RunRequest(
            repro=job.repro.id, action=action, target=runtime_wheel(workspace, version)
        )
        for version in runtime_releases(workspace)
    }
    return sweep(job.evidence, requests, ())


class RuntimeSearch:
    def __init__(self, job: Job, action: str, options: FindOptions) -> None:
        self._job = job
        self._workspace = job.workspace
        self._action = action
        self._options = options
        self._has_source = bool(job.workspace.settings.runtime_src) and not options.releases_only

    def fields(self) -> Fields:
        job, options = self._job, self._options
        swept = sweep_runtimes(job, self._action, options)
        named = options.runtime and runtime_wheel(self._workspace, options.runtime).ref
        bad = named or swept.worst()
        if not bad or swept.outcome(bad) not in FAILURES:
            absent = {"status": "not_reproduced", "runtimes": swept.points(None)}
            return merged(absent, self._on_builds(None, None) if self._has_source else {})
        chased = Chased(swept.seen[bad])
        rate = measure(job.evidence, swept.requests[bad], chased, "Measuring flakiness")
        if rate.is_flaky:
            swept = repeated(job.evidence, swept, chased, rate.repeats)
        job.evidence.note(runtimes=swept.points(chased))
        window = swept.window(chased, bad)
        first_good = swept.first_good(chased, window[-1])
        good_end = swept.seen[first_good] if first_good else None
        of_wheels = {
            "affected_runtimes": tuple(window),
            "first_fixed_runtime": first_good,
            "runtimes": swept.points(chased),
            "workarounds": try_workarounds(job, swept.requests[bad], repeats=rate.repeats),
            "notes": flakiness(rate),
        }
        if of_onnx := self._in_onnx_alone(bad, chased):
            fixed_in = of_onnx["first_fixed_release"]
            if fixed_in and not first_good:
                of_wheels["first_fixed_runtime"] = first_runtime_with(self._workspace, fixed_in)
            return merged(of_onnx, of_wheels, self._prove(of_onnx, chased))
        failure = {
            "status": "range" if first_good else "still_failing",
            "bad": f"ORT {bad}",
            "failure": chased.failure,
            "signature": signature(chased.failure),
            "fixed_behaviour": good_end and message_of(good_end),
        }
        owner = self._owner_by_wheels(window[-1], first_good, chased.failure)
        if not self._has_source:
            return merged(of_wheels, failure, owner)
        pin = embedded_onnx(self._workspace, first_good) if first_good else None
        built = self._on_builds(chased, pin.onnx if pin else None)
        return merged(of_wheels, failure, {} if "owner" in built else owner, built)

    def _in_onnx_alone(self, runtime: str, chased: Chased) -> Fields | None:
        """The ONNX search, where the runtime's own ONNX fails by itself as the runtime does."""
        job, options = self._job, self._options
        pin = embedded_onnx(self._workspace, runtime)
        if options.bad and not self._workspace.targets.wheel_version(options.bad):
            return None
        if not pin or chased.failure.stage in ("run", "compare"):
            return None
        if not self._workspace.wheels.has("onnx", pin.onnx):
            return None
        wheel = self._workspace.targets.wheel(pin.onnx)
        requests = [RunRequest(repro=job.repro.id, action=a, target=wheel) for a in ONNX_STEPS]
        step = f"Trying ONNX {pin.onnx} without the runtime"
        for action, seen in zip(ONNX_STEPS, job.evidence.need(requests, step), strict=True):
            if not _explains(seen, chased.failure, options.expect):
                continue
            narrowed = options.model_copy(update={"bad": options.bad or pin.onnx})
            if not (ends := find_ends(job, action, narrowed)):
                return None
            parts = [of_releases(ends)]
            if not options.releases_only:
                parts.append(of_commits(OnnxSearch(ends, narrowed).answer()))
            note = f"{pin} That ONNX fails by itself too, in `{action}`."
            return merged({"notes": (note,)}, *parts, {"owner": "onnx", "onnx_action": action})
        return None

    def _prove(self, of_onnx: Fields, chased: Chased) -> Fields:
        """Failing without the fix and passing with it, in the runtime itself."""
        if not of_onnx.get("after_fix"):
            return {}
        if not self._has_source:
            note = (
                "That this fix is what mends the runtime is inferred from its wheels, not proven."
            )
            return {"notes": (f"{note} {NO_SOURCE}",)}
        chase, patch = self._chase(chased), of_onnx.get("patch")
        assert chase.runtime
        base, pinned = of_onnx["before_fix"], chase.runtime.pinned_commit()
        if patch and pinned and _applies(chase, pinned, patch):
            base = pinned
        fixed = (base, patch) if patch else (of_onnx["after_fix"], "")
        without = chase.observe(base)
        labels = chase.target(base).label, chase.target(*fixed).label
        if chased.verdict(without) is not Verdict.same:
            return {"notes": (f"Not proven in the runtime: {labels[0]} {_does(without)}.",)}
        if not is_good(chased, with_fix := chase.observe(*fixed)):
            return {"notes": (f"Not proven in the runtime: {labels[1]} {_does(with_fix)}.",)}
        note = f"Proven in the runtime: {labels[0]} fails, and {labels[1]} {_does(with_fix)}."
        return {"proven_in_runtime": True, "notes": (note,)}

    def _owner_by_wheels(self, last_bad: str, first_good: str | None, seen: Observation) -> Fields:
        pins = [embedded_onnx(self._workspace, v) for v in (last_bad, first_good or last_bad)]
        if seen.stage in ("run", "compare"):
            note = "The model loads, and fails in a kernel: kernels are ONNX Runtime's own code."
        elif first_good and pins[0] and pins[1] and pins[0].onnx == pins[1].onnx:
            note = f"ONNX Runtime {last_bad} and {first_good} both embed ONNX {pins[0].onnx}."
        else:
            note = f"ONNX alone does not fail so, but its commits were not ruled out. {NO_SOURCE}"
        return {"owner": "onnxruntime", "notes": (note,)}

    def _on_builds(self, chased: Chased | None, fixed_onnx: str | None) -> Fields:
        """Bisect ONNX with the runtime built against each commit."""
        options, history = self._options, self._workspace.history
        chase = self._chase(chased or Chased(Observation(outcome="ok")))
        assert chase.runtime
        bad = history.resolve(options.bad) if options.bad else chase.runtime.pinned_commit()
        if bad is None:
            return {"notes": ("This history lacks the runtime's own ONNX. Name one with --bad.",)}
        seen, label = chase.observe(bad), chase.target(bad).label
        is_other = chased and not options.bad and chased.verdict(seen) is not Verdict.same
        if is_other or outcome_of(seen) not in FAILURES:
            return {"notes": (f"{label} {_does(seen)}, so no build of it was bisected.",)}
        chase = replace(chase, chased=Chased(seen)).anchored(bad) or chase
        later = commit_of(history, fixed_onnx) if fixed_onnx else None
        good = history.resolve(options.good) if options.good else None
        good = good or (later if later and later != bad else history.main())
        end = chase.observe(good)
        failure = {"bad": bad, "failure": seen, "signature": signature(seen)}
        if chase.chased.verdict(end) is Verdict.same:
            note = f"No ONNX commit changes it: {label} and {chase.target(good).label} fail alike."
            status = {} if chased else {"status": "still_failing", **failure}
            return {"owner": "onnxruntime", "notes": (note,), **status}
        if options.good or is_good(chase.chased, end):
            chase = chase.with_good_end(end)
        solution = search(chase, bad, [between(history, bad, good)], options.patch)
        if solution is None:
            note = (
                f"{chase.target(good).label} {_does(end)}, and no ONNX before it ends the failure."
            )
            return {"notes": (note,), **({} if chased else {"status": "still_failing", **failure})}
        found = of_commits(Answer(chase, solution, None, is_open=False))
        return merged(failure, found, {"owner": "onnx", "proven_in_runtime": True})

    def _chase(self, chased: Chased) -> Chase:
        job, history = self._job, self._workspace.history
        skip = frozenset(map(history.resolve, self._options.skip))
        runtime = BuildTargets(self._workspace)
        return Chase(
            job, job.repro, self._action, chased, "plain", None, skip=skip, runtime=runtime
        )


def _explains(alone: Observation, in_runtime: Observation, expect: tuple[str, ...]) -> bool:
    outcome = outcome_of(alone, expect)
    if in_runtime.outcome in CRASHES:
        return (outcome, alone.signal) == (in_runtime.outcome, in_runtime.signal)
    if outcome == "error":
        return quotes(in_runtime.message or "", alone.message or "")
    # A wrong shape from one node is an error at the next, once a session checks it.
    is_inference = "InferenceError" in f"{in_runtime.message} {in_runtime.log}"
    return is_inference and outcome == "wrong"


def _applies(chase: Chase, commit: str, patch: str) -> bool:
    try:
        chase.target(commit, patch)
    except PatchRefused:
        return False
    return True


def _does(seen: Observation) -> str:
    if seen.outcome == "ok":
        return "passes"
    if seen.outcome == "unbuildable":
        return f"does not build ({seen.message})"
    return f"gives {signature(seen) or seen.outcome}"
