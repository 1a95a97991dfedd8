"""What a bump's rows add up to: whether the gate fails, and the answer in one sentence."""

from onnx_bisect.core.markup import counted
from onnx_bisect.jobs.bump.report import BumpReport


def with_verdict(report: BumpReport, allow_hidden: bool) -> BumpReport:
    regressed = report.in_group("regressed")
    gating = [row for row in regressed if not (allow_hidden and row.hidden_by)]
    broken = [row for row in report.repros if row.change == "regressed"]
    missing = sorted({row.operator for row in report.schemas if row.state == "missing"})
    gate = []
    # Where it builds against neither end, the bump is not what broke it.
    if report.tests and report.builds and not report.builds[-1].built:
        gate.append(f"ONNX Runtime does not build against ONNX {report.to_ref}")
    if gating:
        gate.append(f"{counted(len(gating), 'node test')} regressed")
    if broken:
        gate.append(f"{counted(len(broken), 'stored repro')} regressed")
    names = tuple(row.name for row in regressed)
    found = {"regressed": names, "missing_kernels": tuple(missing), "gate": tuple(gate)}
    report = report.model_copy(update=found)
    return report.model_copy(update={"headline": _headline(report, len(regressed) - len(gating))})


def _headline(report: BumpReport, hidden: int) -> str:
    if not report.tests:
        return "ONNX Runtime builds against neither end, so no test was run."
    parts = list(report.gate)
    if hidden:
        parts.append(f"ORT's files hide {counted(hidden, 'regression')}")
    parts = parts or ["No regressions"]
    if failing := report.counts.get("new_failing"):
        parts.append(f"{counted(failing, 'new test')} failing")
    if report.missing_kernels:
        parts.append(f"{counted(len(report.missing_kernels), 'operator')} without a kernel")
    if too_new := report.counts.get("too_new"):
        parts.append(f"{counted(too_new, 'test')} too new for the runtime")
    return f"{'; '.join(parts)}."
