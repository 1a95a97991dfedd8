"""The job `backports`."""

from onnx_bisect.investigate.headline import headline
from onnx_bisect.investigate.job import Job
from onnx_bisect.jobs.backports.branches import embedding_runtimes, line_of, maintained
from onnx_bisect.jobs.backports.fix import FixToCarry, fix_to_carry
from onnx_bisect.jobs.backports.judging import Judge
from onnx_bisect.jobs.backports.report import STATES, BackportsOptions, BackportsReport, Branch
from onnx_bisect.search.evidence import together
from onnx_bisect.search.signature import signature


def plan_backports(job: Job, options: BackportsOptions) -> BackportsReport:
    history = job.workspace.history
    names = list(dict.fromkeys(options.branches or maintained(job.workspace)))
    # A mistyped branch is refused before the search, and not after it.
    for name in names:
        history.resolve(name)
    about = {"repro": job.repro.id, "model": job.repro.name, "history": history.name}
    fix = fix_to_carry(job, options)
    if not isinstance(fix, FixToCarry):
        said = f"There is no fix in ONNX to carry. {headline(fix)}"
        return BackportsReport.model_validate({**about, "headline": said, "action": fix.action})
    branches = _judged(job, fix, names)
    failure = fix.prober.failure
    return BackportsReport.model_validate(
        {
            **about,
            "headline": _headline(history.label(fix.after), branches),
            "branches": branches,
            "action": fix.prober.action,
            "expect": failure.expect,
            "fix": history.info([fix.after])[fix.after],
            "signature": signature(failure.seen, failure.expect),
        }
    )


def _judged(job: Job, fix: FixToCarry, names: list[str]) -> list[Branch]:
    runtimes = embedding_runtimes(job.workspace)
    judges = (Judge(fix, name, tuple(runtimes.get(line_of(name), ()))) for name in names)
    return together(each.branch for each in judges)


def _headline(fix: str, branches: list[Branch]) -> str:
    if not branches:
        return "This history has no release branches. Name some with --branch."
    by_state = {
        words: [each.branch for each in branches if each.state == state]
        for state, words in STATES.items()
    }
    parts = (f"{', '.join(names)}: {words}" for words, names in by_state.items() if names)
    return f"The fix is in {fix}. {'; '.join(parts)}."
