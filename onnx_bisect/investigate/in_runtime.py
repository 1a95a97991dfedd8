"""The search for an action of ONNX Runtime: whose bug it is, and as much proof as can be had."""

from dataclasses import replace

from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.history.origins import Unreachable
from onnx_bisect.history.trees import PatchRefused
from onnx_bisect.investigate.answer import Answer, Releases, Symptom, Workaround
from onnx_bisect.investigate.answering import flakiness, of_releases, symptom_of, with_fix
from onnx_bisect.investigate.ends import find_ends
from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.in_onnx import OnnxSearch
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.prober import Prober
from onnx_bisect.investigate.refs import names_runtime_commit, onnx_skips, unused_refs
from onnx_bisect.investigate.runtime_parts import Culprit
from onnx_bisect.investigate.runtimes.between_refs import RefSearch
from onnx_bisect.investigate.runtimes.between_releases import with_runtime_commits
from onnx_bisect.investigate.runtimes.commit_prober import CommitProber
from onnx_bisect.investigate.runtimes.commits import CommitSearch
from onnx_bisect.investigate.runtimes.culprit import find_culprit
from onnx_bisect.investigate.runtimes.cures import other_releases, session_options
from onnx_bisect.investigate.runtimes.survey import Survey, survey
from onnx_bisect.investigate.runtimes.too_old import too_old
from onnx_bisect.investigate.runtimes.wording import GUESSED, does
from onnx_bisect.investigate.solution import search
from onnx_bisect.investigate.sweep import repeated
from onnx_bisect.investigate.workarounds import try_workarounds
from onnx_bisect.runtime.wording import quotes
from onnx_bisect.search.failure import Failure, Verdict
from onnx_bisect.search.outcomes import CRASHES, FAILURES, outcome_of
from onnx_bisect.search.repeats import measure
from onnx_bisect.search.signature import signature

# What a session asks of ONNX while it loads a model.
ONNX_STEPS = ("infer", "infer-strict", "check-full")
NO_SOURCE = "Give --runtime-src to prove it on builds of ONNX Runtime."


class RuntimeSearch:
    def __init__(self, job: Job, action: str, options: FindOptions) -> None:
        self._job = job
        self._workspace = job.workspace
        self._action = action
        self._options = options
        self._has_source = bool(job.workspace.settings.runtime_src) and not options.releases_only

    def answer(self) -> Answer:
        if not names_runtime_commit(self._workspace, self._options):
            return self._from_releases()
        found = RefSearch(self._job, self._action, self._options).answer()
        if isinstance(found, Answer):
            return found
        note = f"ORT {self._options.runtime} fails as the release {found} does, which was followed."
        self._options = self._options.model_copy(update={"runtime": found})
        return self._from_releases().noting(note)

    def _from_releases(self) -> Answer:
        found = survey(self._job, self._action, self._options)
        self._job, self._action = found.job, found.action
        bad = found.bad()
        answer = Answer("not_reproduced", self._action, self._options.expect)
        answer = replace(answer, comparison=found.comparison(bad))
        if bad:
            answer = self._failing(answer, found, bad)
        elif refusing := found.refusing():
            answer = too_old(answer, found, refusing)
        else:
            named = found.named and f"ORT {found.named}"
            answer = replace(answer, bad=named, runtime=Releases(found.swept.points(None)))
            answer = answer.noting(*found.swept.notes())
            answer = self._on_builds(answer, None, None) if self._has_source else answer
        if answer.onnx_action or self._has_source:
            return answer
        return replace(answer, notes=(*unused_refs(self._options), *answer.notes))

    def _failing(self, answer: Answer, found: Survey, bad: str) -> Answer:
        job, swept = self._job, found.swept
        failure, failing = Failure(swept.seen[bad]), swept.requests[bad]
        rate = measure(job.evidence, failing, failure, "Measuring flakiness")
        if rate.is_flaky:
            swept = repeated(job.evidence, swept, failure, rate.repeats)
        job.evidence.note(runtimes=swept.points(failure))
        window = swept.window(failure, bad)
        first_good = swept.first_good(failure, window[-1])
        last_good = swept.last_good(failure, window[0])
        runtime = replace(swept.releases(failure, window), last_good=last_good)

        def workarounds(culprit: Culprit | None) -> tuple[Workaround, ...]:
            options = tuple(session_options(job, failing, culprit, rate.repeats))
            # A session option is a smaller change than another model.
            is_cured = any(each.works for each in options)
            rewritten = () if is_cured else try_workarounds(job, failing, repeats=rate.repeats)
            return (*other_releases(swept, bad), *options, *rewritten)

        if in_onnx := self._in_onnx_alone(bad, failure):
            fixed = not first_good and in_onnx.onnx.first_fixed
            if fixed and (first := self._workspace.pins.first_runtime_with(fixed)):
                runtime = replace(runtime, first_fixed=first.version, or_earlier=first.or_earlier)
            in_onnx = replace(in_onnx, runtime=runtime, comparison=answer.comparison)
            in_onnx = replace(in_onnx, workarounds=workarounds(None))
            return self._proven(in_onnx.noting(*flakiness(rate)), failure, rate.repeats)
        good_end = swept.seen[first_good] if first_good else None
        answer = replace(
            answer,
            status="range" if first_good else "still_failing",
            bad=f"ORT {bad}",
            symptom=symptom_of(replace(failure, good_end=good_end)),
            runtime=runtime,
            repeats=rate.repeats,
            notes=(*flakiness(rate), *swept.notes()),
        )
        job.evidence.tell(headline(answer, is_final=False))
        near = (last_good, first_good, *swept.having("ok")[::-1])
        good = next((swept.requests[v] for v in near if v and swept.outcome(v) == "ok"), None)
        nodes = job.repro.facts.nodes
        culprit = find_culprit(found.judged, failing, good, failure, nodes, rate.repeats)
        answer = replace(answer, culprit=culprit, workarounds=workarounds(culprit))
        if self._has_source and not (self._options.bad or self._options.good):
            chased = replace(failure, good_end=good_end)
            answer = self._in_own_commits(answer, chased, first_good)
        if self._has_source and not answer.runtime_changes:
            pin = self._workspace.pins.embedded_onnx(first_good) if first_good else None
            answer = self._on_builds(answer, failure, pin.onnx if pin else None, rate.repeats)
        if not found.is_shown(bad) and (answer.owner != "onnx" or answer.runtime_changes):
            doubt = [GUESSED] * (failure.seen.outcome == "error")
            return replace(answer, owner=None).noting(*doubt)
        if answer.runtime_changes:
            return answer
        if answer.owner or culprit.place or failure.seen.stage in ("run", "compare"):
            return replace(answer, owner=answer.owner or "onnxruntime")
        why = self._why_the_runtime(window[-1], first_good)
        return replace(answer, owner="onnxruntime").noting(why)

    def _in_own_commits(self, answer: Answer, failure: Failure, first_good: str | None) -> Answer:
        try:
            repository = self._workspace.runtime_sources.repository
        except Unreachable as error:
            return answer.noting(f"ONNX Runtime's commits were not searched. {error}")
        if not repository:
            return answer
        prober = CommitProber.skipping(self._job, self._action, failure, self._options.skip)
        search = CommitSearch(replace(prober, repeats=answer.repeats), self._options)
        return with_runtime_commits(answer, search, first_good).noting(*repository.own_notes())

    def _in_onnx_alone(self, runtime: str, failure: Failure) -> Answer | None:
        """The ONNX search, where the runtime's own ONNX fails by itself as the runtime does."""
        job, options = self._job, self._options
        pin = self._workspace.pins.embedded_onnx(runtime)
        if options.bad and not self._workspace.targets.wheel_version(options.bad):
            return None
        if not pin or failure.seen.stage in ("run", "compare"):
            return None
        if not self._workspace.wheels.has("onnx", pin.onnx):
            return None
        wheel = self._workspace.targets.wheel(pin.onnx)
        requests = [RunRequest(repro=job.repro.id, action=a, target=wheel) for a in ONNX_STEPS]
        step = f"Trying ONNX {pin.onnx} without the runtime"
        for action, seen in zip(ONNX_STEPS, job.evidence.need(requests, step), strict=True):
            if not _explains(seen, failure.seen, options.expect):
                continue
            narrowed = options.model_copy(update={"bad": options.bad or pin.onnx})
            if not (ends := find_ends(job, action, narrowed)):
                return None
            answer = of_releases(ends)
            note = f"{pin} That ONNX fails by itself too, in `{action}`."
            answer = replace(answer, notes=(note, *answer.notes))
            if not options.releases_only:
                answer = OnnxSearch(ends, narrowed).answer(answer)
            return replace(answer, action=self._action, owner="onnx", onnx_action=action)
        return None

    def _proven(self, answer: Answer, failure: Failure, repeats: int) -> Answer:
        """Check that the runtime itself fails without ONNX's fix, and passes with it."""
        if not answer.fix:
            return answer
        if not self._has_source:
            return answer.noting(
                "That this fix is what mends the runtime is inferred from its wheels, not proven. "
                + NO_SOURCE
            )
        prober, patch = self._prober(failure, repeats), answer.patch
        assert prober.runtime
        base, pinned = answer.fix.before, prober.runtime.pinned_commit()
        if patch and pinned and _applies(prober, pinned, patch.text):
            base = pinned
        fixed = (base, patch.text) if patch else (answer.fix.after, "")
        without = prober.observe(base)
        labels = prober.target(base).label, prober.target(*fixed).label
        # The build may fail less often than the wheel, so its own rate decides too.
        if not (measured := prober.reproduced_at(base)):
            return answer.noting(f"Not proven in the runtime: {labels[0]} {does(without)}.")
        if not failure.is_good(mended := measured.observe(*fixed)):
            return answer.noting(f"Not proven in the runtime: {labels[1]} {does(mended)}.")
        note = f"Proven in the runtime: {labels[0]} fails, and {labels[1]} {does(mended)}."
        return replace(answer, proven_in_runtime=True).noting(note)

    def _why_the_runtime(self, last_bad: str, first_good: str | None) -> str:
        pins = [self._workspace.pins.embedded_onnx(v) for v in (last_bad, first_good or last_bad)]
        if first_good and pins[0] and pins[1] and pins[0].onnx == pins[1].onnx:
            return f"ONNX Runtime {last_bad} and {first_good} both embed ONNX {pins[0].onnx}."
        return f"ONNX alone does not fail so, but its commits were not ruled out. {NO_SOURCE}"

    def _on_builds(
        self, answer: Answer, failure: Failure | None, fixed_onnx: str | None, repeats: int = 1
    ) -> Answer:
        """Bisect ONNX with the runtime built against each commit. `failure` is the wheels'."""
        options, history = self._options, self._workspace.history
        prober = self._prober(failure or Failure(Observation(outcome="ok")), repeats)
        assert prober.runtime
        bad = history.resolve(options.bad) if options.bad else prober.runtime.pinned_commit()
        if bad is None:
            return answer.noting("This history lacks the runtime's own ONNX. Name one with --bad.")
        seen, label = prober.observe(bad), prober.target(bad).label
        is_other = failure and not options.bad and failure.verdict(seen) is not Verdict.same
        if is_other or outcome_of(seen) not in FAILURES:
            return answer.noting(f"{label} {does(seen)}, so no build of it was bisected.")
        prober = replace(prober, failure=Failure(seen)).reproduced_at(bad) or prober
        later = history.commit_of(fixed_onnx) if fixed_onnx else None
        good = history.resolve(options.good) if options.good else None
        good = good or (later if later and later != bad else history.main())
        end, end_label = prober.observe(good), prober.target(good).label
        once_fixed = answer.symptom.once_fixed if answer.symptom else None
        built = replace(answer, bad=bad, symptom=Symptom(seen, signature(seen), once_fixed))
        unsolved = answer if failure else replace(built, status="still_failing")
        if prober.failure.verdict(end) is Verdict.same:
            note = f"No ONNX commit changes it: {label} and {end_label} fail alike."
            return replace(unsolved, owner="onnxruntime").noting(note)
        if options.good or prober.failure.is_good(end):
            prober = prober.with_good_end(end)
        solution = search(prober, bad, [history.between(bad, good)], options.patch)
        if solution is None:
            note = f"{end_label} {does(end)}, and no ONNX before it ends the failure."
            return unsolved.noting(note)
        return replace(with_fix(built, history, solution), owner="onnx", proven_in_runtime=True)

    def _prober(self, failure: Failure, repeats: int) -> Prober:
        job = self._job
        skip = onnx_skips(self._workspace, self._options.skip)
        runtime = self._workspace.runtime_builds.targets(repro=job.repro)
        return Prober(
            job,
            job.repro,
            self._action,
            failure,
            "plain",
            None,
            repeats,
            skip=skip,
            runtime=runtime,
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


def _applies(prober: Prober, commit: str, patch: str) -> bool:
    try:
        prober.target(commit, patch)
    except PatchRefused:
        return False
    return True
