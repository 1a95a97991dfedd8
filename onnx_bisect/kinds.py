"""The kinds of job. The command line and the service both run them from this table."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any

from onnx_bisect.core.markup import plain
from onnx_bisect.core.values import Value
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.job import Job, Report
from onnx_bisect.investigate.options import FindOptions, refuse_misfits
from onnx_bisect.investigate.refs import refuse_unknown_refs, repository_refs
from onnx_bisect.investigate.script_runtimes import holding
from onnx_bisect.investigate.triage.result import TriageOptions
from onnx_bisect.jobs.find.plan import plan_find


@dataclass(frozen=True)
class Kind:
    """Options hold refs and versions, never a path or URL, so a request may set any of them."""

    options: type[Value]
    report: type[Report]
    # Returns the report, or raises search.evidence.Wanted.
    planner: Callable[[Job, Any], Report]
    markdown: Callable[[Any], str]
    needs_repro: bool = True
    # Whether it reads the repository even where its options name only releases.
    reads_history: Callable[[Any], bool] = lambda _: False

    def plan(self, job: Job, options: Value) -> Report:
        """Run the plan. A repository that it needs is checked first, and its notes are reported."""
        refuse_unknown_refs(job.workspace, options)
        refuse_misfits(job.subject, options)
        job = holding(job, getattr(options, "runtime", None))
        refs = repository_refs(options)
        if not refs and not self.reads_history(options):
            return self.planner(job, options)
        notes = job.workspace.history.notes(refs)
        report = self.planner(job, options)
        return report.model_copy(update={"notes": tuple(dict.fromkeys([*notes, *report.notes]))})


def _always(_: Value) -> bool:
    return True


def _plan_find(job: Job, options: FindOptions) -> FindReport:
    return FindReport.of(plan_find(job, options))


def _find() -> Kind:

    return Kind(
        FindOptions,
        FindReport,
        _plan_find,
        FindReport.markdown,
        reads_history=lambda options: not options.releases_only,
    )


def _backports() -> Kind:
    from onnx_bisect.jobs.backports.markdown import render
    from onnx_bisect.jobs.backports.plan import plan_backports
    from onnx_bisect.jobs.backports.report import BackportsOptions, BackportsReport

    return Kind(BackportsOptions, BackportsReport, plan_backports, render, reads_history=_always)


def _audit() -> Kind:
    from onnx_bisect.jobs.audit.markdown import render
    from onnx_bisect.jobs.audit.plan import plan_audit
    from onnx_bisect.jobs.audit.report import AuditOptions, AuditReport

    return Kind(
        AuditOptions, AuditReport, plan_audit, render, needs_repro=False, reads_history=_always
    )


def _build() -> Kind:
    from onnx_bisect.jobs.build_runtime.markdown import render
    from onnx_bisect.jobs.build_runtime.plan import plan_build
    from onnx_bisect.jobs.build_runtime.report import BuildOptions, BuildReport

    return Kind(
        BuildOptions, BuildReport, plan_build, render, needs_repro=False, reads_history=_always
    )


def _check() -> Kind:
    from onnx_bisect.jobs.check.markdown import render
    from onnx_bisect.jobs.check.plan import plan_check
    from onnx_bisect.jobs.check.report import CheckOptions, CheckReport

    return Kind(
        CheckOptions,
        CheckReport,
        plan_check,
        render,
        needs_repro=False,
        reads_history=attrgetter("build"),
    )


def _run() -> Kind:
    from onnx_bisect.jobs.run.markdown import render
    from onnx_bisect.jobs.run.plan import plan_run
    from onnx_bisect.jobs.run.report import RunOptions, RunReport

    return Kind(RunOptions, RunReport, plan_run, render, reads_history=attrgetter("build"))


def _triage() -> Kind:
    from onnx_bisect.jobs.triage.plan import TriageReport, plan_triage

    return Kind(TriageOptions, TriageReport, plan_triage, TriageReport.markdown)


def _reduce() -> Kind:
    from onnx_bisect.jobs.reduce.markdown import render
    from onnx_bisect.jobs.reduce.plan import plan_reduce
    from onnx_bisect.jobs.reduce.report import ReduceOptions, ReduceReport

    return Kind(ReduceOptions, ReduceReport, plan_reduce, render)


def _warm() -> Kind:
    from onnx_bisect.jobs.warm.plan import WarmOptions, WarmReport, plan_warm

    return Kind(
        WarmOptions,
        WarmReport,
        plan_warm,
        attrgetter("headline"),
        needs_repro=False,
        reads_history=_always,
    )


def _bump() -> Kind:
    from onnx_bisect.jobs.bump.markdown import render
    from onnx_bisect.jobs.bump.options import BumpOptions
    from onnx_bisect.jobs.bump.plan import plan_bump
    from onnx_bisect.jobs.bump.report import BumpReport

    return Kind(BumpOptions, BumpReport, plan_bump, render, needs_repro=False)


class _Kinds(Mapping[str, Kind]):
    """Each is imported on first use, since a command needs only one."""

    def __init__(self, **makers: Callable[[], Kind]) -> None:
        self._makers = {name: cache(make) for name, make in makers.items()}

    def __getitem__(self, name: str) -> Kind:
        return self._makers[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


KINDS = _Kinds(
    find=_find,
    backports=_backports,
    audit=_audit,
    build=_build,
    check=_check,
    run=_run,
    triage=_triage,
    reduce=_reduce,
    warm=_warm,
    bump=_bump,
)


def markdown(report: Report) -> str:
    text = next(kind for kind in KINDS.values() if kind.report is type(report)).markdown(report)
    # Some kinds have a place of their own for notes.
    rest = [plain(note) for note in report.notes if plain(note) not in text and note not in text]
    return "\n\n".join([text.rstrip("\n"), *rest]) if rest else text
