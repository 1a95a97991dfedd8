"""The job `check`: many repros at two ends, and the commit behind each regression."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import get_args

from onnx_bisect.core.actions import PYTHON_ACTIONS
from onnx_bisect.core.markup import counted
from onnx_bisect.investigate.job import Job, Settled
from onnx_bisect.jobs.check.blame import cause_of
from onnx_bisect.jobs.check.gathering import gather
from onnx_bisect.jobs.check.judging import Judged, judge
from onnx_bisect.jobs.check.report import CheckOptions, CheckReport, Result, Verdict
from onnx_bisect.jobs.check.trials import End, Trial, trials_for
from onnx_bisect.search.evidence import Wanted, together
from onnx_bisect.search.outcomes import CRASHES, FAILURES

WORST_FIRST = get_args(Verdict)
SHOWN_NAMES = 3
NO_REPRO = (
    "No repro was run, so nothing is known. Name some, add --known, or store some with "
    "`onnx-bisect repros add`."
)


@dataclass
class Tally:
    """The results so far, by name."""

    base: End | None
    at: End
    results: dict[str, Result]
    notes: list[str] = field(default_factory=list)

    def report(self) -> CheckReport:
        results = sorted(
            self.results.values(), key=lambda r: (WORST_FIRST.index(r.verdict), r.name)
        )
        report = CheckReport(
            at=self.at.label,
            base=self.base and self.base.label,
            ran=sum(each.after not in (None, "unbuildable") for each in results),
            results=tuple(results),
            notes=tuple(self.notes),
        )
        return report.model_copy(update={"headline": _headline(report)})


def plan_check(job: Job, options: CheckOptions) -> CheckReport:
    at = End.of(job.workspace, options.at, options.build)
    base = End.of(job.workspace, options.base, options.build) if options.base else None
    trials, unrun = trials_for(job, gather(job, options), options)
    unrun += [
        Result(name=each.name, verdict="unknown", message=each.why) for each in options.unread
    ]
    waiting = (Result(name=t.case.name, verdict="unknown", message="Not reached.") for t in trials)
    tally = Tally(base, at, {each.name: each for each in waiting})
    tally.results |= {f"unrun {number}": each for number, each in enumerate(unrun)}
    try:
        _fill(tally, job, trials, options.blame)
    except Wanted as wanted:
        report = tally.report()
        raise (Settled(wanted, report) if report.having("regressed") else wanted) from None
    return tally.report()


def _fill(tally: Tally, job: Job, trials: Sequence[Trial], blame: bool) -> None:
    base, at = tally.base, tally.at
    regressions: list[Judged] = []
    # Models come first: they need nothing installed, so less can keep them from their verdict.
    for in_python in (False, True):
        batch = [each for each in trials if (each.action in PYTHON_ACTIONS) == in_python]
        for judged in _worst_of_each_case(_judged(batch, base, at)):
            tally.results[judged.trial.case.name] = judged.result()
            regressions += [judged] * (judged.verdict == "regressed")
    if base and trials and all(each.at(base).key == each.at(at).key for each in trials):
        tally.notes.append("Both ends are the same program, as far as these repros reach into it.")
    if not (base and blame and regressions):
        return
    job.evidence.tell(tally.report().headline)
    for judged in regressions:
        name, cause = judged.trial.case.name, cause_of(judged, base, at)
        tally.results[name] = tally.results[name].model_copy(update={"cause": cause})


def _judged(trials: Sequence[Trial], base: End | None, at: End) -> list[Judged]:
    repros = counted(len({each.case.name for each in trials}), "repro")
    # The base goes first. A pull request's build can use its objects, and not the other way round.
    for end in filter(None, (base, at)):
        together(partial(each.run, end, f"Running {repros} on {end.label}") for each in trials)
    return together(partial(judge, each, base, at) for each in trials)


def _worst_of_each_case(judged: Sequence[Judged]) -> list[Judged]:
    def rank(each: Judged) -> tuple[int, bool, bool, bool]:
        now = each.outcome(each.after)
        is_idle = now == "not_applicable"
        return WORST_FIRST.index(each.verdict), now not in CRASHES, now not in FAILURES, is_idle

    worst: dict[str, Judged] = {}
    for each in sorted(judged, key=rank):
        worst.setdefault(each.trial.case.name, each)
    return list(worst.values())


def _headline(report: CheckReport) -> str:
    if not report.results:
        return NO_REPRO
    where = f"from {report.base} to {report.at}" if report.base else f"at {report.at}"
    regressed, unknown = report.having("regressed"), report.having("unknown")
    idle = sum(not each.applies for each in report.results)
    failing = [each for each in report.having("same") if each.fails]
    if regressed:
        said = (
            f"{counted(len(regressed), 'repro')} {'regressed' if report.base else 'failed'} {where}"
        )
        said += f": {_names(regressed)}."
    elif unknown:
        said = f"Could not tell {where}."
    elif idle == len(report.results):
        said = f"Nothing was compared {where}."
    else:
        said = f"No {'regression' if report.base else 'failure'} {where}."
    counts = {
        f"could not be judged ({_names(unknown)})": len(unknown),
        "fixed": len(report.having("fixed")),
        "failing at both ends": len(failing),
        "not applicable": idle,
    }
    rest = ", ".join(f"{count} {words}" for words, count in counts.items() if count)
    of = f"{report.ran} of " * (report.ran < len(report.results))
    return f"{said} Ran {of}{counted(len(report.results), 'repro')}{': ' * bool(rest)}{rest}."


def _names(results: Sequence[Result]) -> str:
    more = len(results) - SHOWN_NAMES
    return ", ".join(each.name for each in results[:SHOWN_NAMES]) + f" and {more} more" * (more > 0)
