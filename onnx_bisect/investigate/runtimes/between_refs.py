"""The search where --runtime or --baseline names a tag, a branch or a commit of ONNX Runtime."""

from dataclasses import replace
from typing import NoReturn

from packaging.version import Version

from onnx_bisect.core.errors import BadInput, BisectError
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.versions import is_wheel_file
from onnx_bisect.investigate.answer import Answer
from onnx_bisect.investigate.answering import flakiness, symptom_of
from onnx_bisect.investigate.boundary import range_between
from onnx_bisect.investigate.feeding import examined
from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.job import Job
from onnx_bisect.investigate.judged import Judged
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.investigate.refs import runtime_commit_of, unused_refs
from onnx_bisect.investigate.runtime_parts import Comparison
from onnx_bisect.investigate.runtimes.commit_prober import NO_FAILURE, CommitProber
from onnx_bisect.investigate.runtimes.commits import CommitSearch
from onnx_bisect.investigate.runtimes.culprit import find_culprit
from onnx_bisect.investigate.runtimes.cures import session_options
from onnx_bisect.investigate.runtimes.trust import Trust, Witnesses
from onnx_bisect.investigate.runtimes.wording import GUESSED, does
from onnx_bisect.runners.examiner import examine_request
from onnx_bisect.runtime.oracle import GIVEN, REFERENCE, fails_on_a_guess
from onnx_bisect.runtime.results import Ran
from onnx_bisect.runtime.targets import runtime_releases, runtime_wheel
from onnx_bisect.search.failure import Failure, Verdict
from onnx_bisect.search.outcomes import FAILURES, message_of, outcome_of
from onnx_bisect.search.repeats import first_failing_run, measure, shows


class RefSearch:
    """No release is swept. Without a baseline, the release before the bad end is the witness."""

    def __init__(self, job: Job, action: str, options: FindOptions) -> None:
        self._options = options
        self._judged = Judged(job.evidence, options.oracle_for(job.repro.id))
        self._job = replace(job, evidence=self._judged)
        self._prober = CommitProber.skipping(self._job, action, NO_FAILURE, options.skip)
        repository = self._prober.history
        self._bad = self._commit(options.runtime) if options.runtime else repository.tip()
        self._good = self._commit(options.baseline) if options.baseline else None
        if self._good == self._bad:
            name = self._prober.name(self._bad)
            raise BadInput(f"--baseline and --runtime are the same commit, {name}.")
        if self._prober.skip & {self._bad, self._good}:
            raise BadInput("--skip names an end of the range, --baseline or --runtime.")
        # The release whose wheel is the witness, where no commit has to be built for that.
        self._release = None if options.baseline else self._release_before()
        if options.baseline and not runtime_commit_of(job.workspace, options.baseline):
            self._release = runtime_wheel(job.workspace.wheels, options.baseline).ref

    def answer(self) -> Answer | str:
        """Or else a release that fails alike, from which the search has to go on."""
        options, prober = self._options, self._prober
        if prober.action == "ort-run":
            examined(self._job)
        failing, witness = self._run_on(self._bad), self._witness()
        trust = self._trust(failing, witness)
        judged = Judged(self._judged, trust.oracle)
        job, name = replace(self._job, evidence=judged), prober.name(self._bad)
        seen = first_failing_run(judged, failing, (), f"Trying {name}")
        comparison = self._comparison(trust, seen)
        answer = Answer("not_reproduced", prober.action, bad=name, comparison=comparison)
        answer = answer.noting(*unused_refs(options), *prober.history.own_notes())
        if outcome_of(seen) not in FAILURES:
            return answer.noting(*filter(None, [message_of(seen)]))
        failure = Failure(seen)
        rate = measure(judged, failing, failure, "Measuring flakiness")
        other = witness and shows(judged, witness, failure, rate.repeats, "Trying the good end")
        if other and failure.verdict(other) is Verdict.same and self._release and not self._good:
            return self._release
        if other and failure.is_good(other) and not failure.is_gone(other):
            failure = replace(failure, good_end=other)
        elif other and not failure.is_good(other) and self._good:
            self._refuse_baseline(other, is_alike=failure.verdict(other) is Verdict.same)
        answer = replace(
            answer, status="still_failing", symptom=symptom_of(failure), repeats=rate.repeats
        ).noting(*flakiness(rate))
        judged.tell(headline(answer, is_final=False))

        sound = witness if other and other.outcome == "ok" else None
        culprit = find_culprit(judged, failing, sound, failure, job.repro.facts.nodes, rate.repeats)
        cures = tuple(session_options(job, failing, culprit, rate.repeats))
        answer = replace(answer, culprit=culprit, workarounds=cures)
        prober = replace(prober, job=job, failure=failure, repeats=rate.repeats)
        answer = self._with_change(answer, prober, is_release_good=bool(sound))
        if fails_on_a_guess(seen):
            return replace(answer, owner=None).noting(GUESSED)
        if comparison.is_disputed:
            return replace(answer, owner=None)
        is_inside = not answer.runtime_changes and (culprit.place or seen.stage != "load")
        return replace(answer, owner="onnxruntime") if is_inside else answer

    def _with_change(self, answer: Answer, prober: CommitProber, is_release_good: bool) -> Answer:
        search, repository = CommitSearch(prober, self._options), prober.history
        if self._good:
            commits, to_fix = range_between(prober, self._good, self._bad)
            return search.add_change(answer, [commits], to_fix)
        good = repository.release(self._release) if self._release and is_release_good else None
        ranges = [each for each in repository.toward_origin(self._bad, good) if len(each) > 1]
        answer = search.add_change(answer, ranges[:1], to_fix=False)
        advice = "No commit was named. Give --baseline one that works."
        return answer if answer.runtime_changes else answer.noting(advice)

    def _commit(self, ref: str) -> str:
        workspace = self._job.workspace
        if is_wheel_file(ref):
            raise BadInput("A wheel file is no end of a range of commits. Name its commit instead.")
        return runtime_commit_of(workspace, ref) or self._prober.history.resolve(
            runtime_wheel(workspace.wheels, ref).ref
        )

    def _release_before(self) -> str | None:
        """The newest release that forked before the bad end; by its version, if none is tagged."""
        repository, bad = self._prober.history, self._bad
        releases = runtime_releases(self._job.workspace.wheels)[::-1]
        own = Version(repository.source_at(bad).version)
        for version in (each for each in releases if Version(each) <= own):
            tag = repository.release(version)
            # A release that descends from the bad end is a later one, whatever its number.
            if not tag or tag == bad or not repository.is_ancestor(bad, tag):
                return version
        return None

    def _witness(self) -> RunRequest | None:
        if not self._release:
            return self._run_on(self._good) if self._good else None
        wheel = runtime_wheel(self._job.workspace.wheels, self._release)
        return RunRequest(repro=self._job.repro.id, action=self._prober.action, target=wheel)

    def _run_on(self, commit: str) -> RunRequest:
        """The run of an end of the range, which has to work for anything to be said."""
        prober = self._prober
        if not prober.onnx_of(commit):
            raise BadInput(prober.obstacle(commit))
        seen = prober.observe(commit)
        if seen.outcome in ("unbuildable", "tool_error") or seen.retracted:
            how = "was marked as wrong" if seen.retracted else does(seen)
            raise BisectError(
                f"{prober.target(commit).label} {how}, so it cannot be an end of the range. The "
                "fault may be that commit's, or our recipe's. Name another commit."
            )
        return prober.request(commit)

    def _trust(self, failing: RunRequest, witness: RunRequest | None) -> Trust:
        judged, name = self._judged, self._prober.name
        labels = [self._release or name(self._good or ""), name(self._bad)]
        runs = {
            label.removeprefix("ORT "): run
            for label, run in zip(labels, (witness, failing), strict=True)
            if run and Ran.of(judged.need_one(run, "Comparing outputs")).outputs
        }
        if not runs:
            return Trust(judged.oracle, None)
        first = next(iter(runs))
        ran = Ran.of(judged.need_one(runs[first], "Comparing outputs"))
        if ran.differences is not None:
            trust = Trust(judged.oracle, "given")
        elif self._good and runs[first] is witness:
            trust = Trust(judged.oracle.trusting(witness, f"ORT {first}"), "baseline")
        elif self._good and witness:
            self._refuse_baseline(judged.need_one(witness, "Comparing outputs"), is_alike=False)
        else:
            trust = Witnesses(judged, runs, examine_request(self._job.repro)).trust([*runs][-1])
        oracle = trust.oracle.model_copy(update={"doubts_guesses": False})
        return replace(trust, oracle=oracle, source=None if ran.is_all_random else trust.source)

    def _refuse_baseline(self, seen: Observation, is_alike: bool) -> NoReturn:
        why = "has the failure too" if is_alike else f"does not run the model: it {does(seen)}"
        raise BadInput(f"The baseline, ORT {self._options.baseline}, {why}. Name one that works.")

    def _comparison(self, trust: Trust, seen: Observation) -> Comparison:
        examination = examined(self._job) if self._prober.action == "ort-run" else None
        ran, name = Ran.of(seen), self._prober.name(self._bad)
        witnesses = "ORT " + self._release if self._release else trust.oracle.name
        against = {
            "given": GIVEN,
            "baseline": f"those of the baseline, {trust.oracle.name}",
            "reference": f"those of {REFERENCE}",
            "releases": f"those of {witnesses}",
        }.get(trust.source or "")
        account = "No outputs were compared."
        if against and ran.outputs:
            account = f"The outputs of {name} were compared with {against}. {trust.because}"
        elif against:
            account = f"{name} gave no outputs. Those of other commits were held against {against}."
        is_off = seen.outcome == "wrong" or (seen.outcome == "ok" and bool(trust.dissent))
        return Comparison(
            source=trust.source,
            account=account.strip(),
            deviation=trust.dissent or ran.deviation,
            is_disputed=is_off and not trust.is_decisive,
            has_run=bool(ran.outputs),
            made_up=examination and examination.made_up,
            saved_inputs=examination and examination.saved_inputs,
            against=trust.oracle.name,
            oracle=trust.oracle.model_dump_json(exclude_defaults=True),
        )
