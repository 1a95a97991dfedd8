"""The verdict on one trial."""

from contextlib import suppress
from dataclasses import dataclass, replace

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.observation import Frame, Observation, Outcome
from onnx_bisect.investigate.comparing import Comparison, compare_ends, worst_run
from onnx_bisect.jobs.check.report import LONGEST_MESSAGE, Result, Verdict
from onnx_bisect.jobs.check.trials import End, Trial
from onnx_bisect.search.outcomes import CRASHES, FAILURES, message_of, outcome_of
from onnx_bisect.search.signature import signature

STEP = "Repeating the runs whose results differ"
REFUSED = "It is refused, which counts as right."


@dataclass(frozen=True)
class Judged:
    trial: Trial
    verdict: Verdict
    before: Observation | None
    after: Observation
    # What a reader must know beside the failure.
    remark: str = ""

    def outcome(self, seen: Observation) -> Outcome:
        return "tool_error" if seen.retracted else outcome_of(seen, self.trial.case.expect)

    @property
    def is_rightly_refused(self) -> bool:
        return self.trial.case.may_refuse and self.outcome(self.after) == "error"

    def result(self) -> Result:
        before, after = self.before, self.after
        frames = (*after.stack, *after.traceback) if self.verdict == "regressed" else ()
        message = " ".join(filter(None, (self.remark, self._telling())))
        return Result(
            **self.trial.case.model_dump(include={"name", "repro", "origin", "expect"}),
            action=self.trial.action,
            verdict=self.verdict,
            before=before and self.outcome(before),
            after=self.outcome(after),
            fails=self.outcome(after) in FAILURES and not self.is_rightly_refused,
            message=message[:LONGEST_MESSAGE],
            place=next(filter(_is_in_repository, frames), None),
            before_run=before and before.key,
            after_run=after.key,
        )

    def _telling(self) -> str | None:
        """The failure that went away, why an end has no answer, or else how `--at` ends."""
        seen, expect = self.after, self.trial.case.expect
        is_answer = self.outcome(seen) in ("ok", *FAILURES)
        if self.before and (self.verdict == "fixed" or (self.verdict == "unknown" and is_answer)):
            seen = self.before
        if seen.retracted:
            return "The run was marked as wrong."
        return signature(seen, expect) if seen.outcome == "crash" else message_of(seen, expect)


def _is_in_repository(frame: Frame) -> bool:
    return frame.is_in_project and not frame.is_generated


def judge(trial: Trial, base: End | None, at: End) -> Judged:
    if base is None:
        return _alone(trial, at)
    judged = _between(trial, base, at)
    is_crash = judged.verdict == "regressed" and judged.outcome(judged.after) in CRASHES
    return _with_like_flags(judged, base, at) if is_crash and base.wheel and at.commit else judged


def _alone(trial: Trial, at: End) -> Judged:
    case = trial.case
    seen = worst_run(trial.job.evidence, trial.at(at), case.expect, case.repeats, STEP)
    judged = Judged(trial, "same", None, seen)
    outcome = judged.outcome(seen)
    if judged.is_rightly_refused:
        return replace(judged, remark=REFUSED)
    if outcome in FAILURES:
        return replace(judged, verdict="regressed")
    return judged if outcome in ("ok", "not_applicable") else replace(judged, verdict="unknown")


def _between(trial: Trial, base: End, at: End) -> Judged:
    case, ends = trial.case, (trial.at(base), trial.at(at))
    found = compare_ends(trial.job.evidence, ends, case.expect, case.repeats, STEP)
    verdict: Verdict = "same" if found.change == "differs" else found.change
    judged = Judged(trial, verdict, found.before, found.after, _remark(found, trial, base, at))
    if not judged.is_rightly_refused:
        return judged
    was_wrong = judged.outcome(found.before) in (*CRASHES, "wrong")
    return replace(judged, verdict="fixed" if was_wrong else "same", remark=REFUSED)


def _remark(found: Comparison, trial: Trial, base: End, at: End) -> str:
    was, now = (outcome_of(seen, trial.case.expect) for seen in (found.before, found.after))
    if found.change == "differs" and now != "ok":
        return "It fails at both ends, in different ways."
    if found.change != "unknown":
        return ""
    end, outcome = (base, was) if now in ("ok", *FAILURES) else (at, now)
    why = {"unbuildable": "does not build", "not_applicable": "cannot take it"}
    return f"{end.label} {why.get(outcome, 'gave no result')}."


def _with_like_flags(judged: Judged, base: End, at: End) -> Judged:
    """Our builds have assertions that most wheels lack, so a crash may be in the release too."""
    trial = replace(judged.trial, scope=judged.trial.own_scope)
    commit = None
    with suppress(BadInput, MachineError):
        commit = base.in_history()
    if commit:
        built = trial.at(End(base.workspace, None, commit))
        ends, case = (built, judged.trial.at(at)), trial.case
        step = f"Building {base.label}, to see whether only our compiler flags show the crash"
        change = compare_ends(trial.job.evidence, ends, case.expect, case.repeats, step)
        if change.change == "regressed":
            return judged
        if change.change in ("same", "differs"):
            remark = f"The wheel of {base.label} hides this, and our build of it crashes too."
            return replace(judged, verdict="same", before=change.before, remark=remark)
    remark = f"{base.label} ran only as a wheel, whose compiler flags can hide a crash."
    return replace(judged, remark=remark)
