"""The kinds of job. The command line and the service both run them from this table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from onnx_bisect.backports.plan import plan_backports
from onnx_bisect.backports.report import BackportsOptions, BackportsReport
from onnx_bisect.bump.options import BumpOptions
from onnx_bisect.bump.plan import plan_bump
from onnx_bisect.bump.report import BumpReport
from onnx_bisect.find.options import FindOptions, RunOptions
from onnx_bisect.find.plan import plan_find
from onnx_bisect.find.report import FindReport
from onnx_bisect.find.single_run import RunReport, plan_run
from onnx_bisect.find.warming import WarmOptions, WarmReport, plan_warm
from onnx_bisect.job import Job, Report
from onnx_bisect.repro.reduce.plan import plan_reduce
from onnx_bisect.repro.reduce.report import ReduceOptions, ReduceReport
from onnx_bisect.runtime.building import BuildOptions, BuildReport, plan_build
from onnx_bisect.triage.plan import plan_triage
from onnx_bisect.triage.report import TriageOptions, TriageReport
from onnx_bisect.values import Value


@dataclass(frozen=True)
class Kind:
    """Options hold refs and versions, never a path or URL, so a request may set any of them."""

    options: type[Value]
    report: type[Report]
    # Returns the report, or raises search.evidence.Wanted.
    plan: Callable[[Job, Any], Report]
    needs_repro: bool = True


KINDS: dict[str, Kind] = {
    "find": Kind(FindOptions, FindReport, plan_find),
    "backports": Kind(BackportsOptions, BackportsReport, plan_backports),
    "build": Kind(BuildOptions, BuildReport, plan_build, needs_repro=False),
    "run": Kind(RunOptions, RunReport, plan_run),
    "triage": Kind(TriageOptions, TriageReport, plan_triage),
    "reduce": Kind(ReduceOptions, ReduceReport, plan_reduce),
    "warm": Kind(WarmOptions, WarmReport, plan_warm, needs_repro=False),
    "bump": Kind(BumpOptions, BumpReport, plan_bump, needs_repro=False),
}
