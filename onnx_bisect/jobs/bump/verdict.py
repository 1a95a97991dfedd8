"""What a bump's rows add up to: whether the gate fails, and the answer in one sentence."""

from onnx_bisect.core.markup import counted
from onnx_bisect.jobs.bump.report import BumpReport
from onnx_bisect.jobs.bump.rows import TestRow


def with_verdict(report: BumpReport, allow_hidden: bool) -> BumpReport:
    regressed = report.in_group("regressed")
    gating = [row for row in regressed if not (allow_hidden and row.hidden_by)]
    missing = sorted({row.operator for row in report.schemas if row.state == "missing"})
    changes = [row.change for row in report.repros]
    gate: list[str] = []
    unknown = list(report.unknown)
    for build in report.builds if report.tests else ():
        # Only the new end's build can be broken by the bump.
        reasons = gate if build is report.builds[-1] else unknown
        reasons += [f"ONNX Runtime does not build against ONNX {build.onnx}"] * (not build.built)
    if gating:
        gate.append(f"{counted(len(gating), 'node test')} regressed")
    if broken := changes.count("regressed"):
        gate.append(f"{counted(broken, 'stored repro')} regressed")
    if unjudged := changes.count("unknown"):
        unknown.append(f"{counted(unjudged, 'stored repro')} could not be judged")
    report = report.model_copy(
        update={
            "regressed": tuple(row.name for row in regressed),
            "missing_kernels": tuple(missing),
            "gate": tuple(gate),
            "unknown": tuple(unknown),
        }
    )
    return report.model_copy(update={"headline": _headline(report, len(regressed) - len(gating))})


def _headline(report: BumpReport, hidden: int) -> str:
    parts = list(report.gate)
    if hidden:
        parts.append(f"ORT's files hide {counted(hidden, 'regression')}")
    if report.unknown and not report.gate:
        parts.append(f"Could not tell: {'; '.join(report.unknown)}")
    else:
        parts += report.unknown
    parts = parts or [_what_was_compared(report)]
    if failing := report.counts.get("new_failing"):
        parts.append(f"{counted(failing, 'new test')} failing")
    if report.missing_kernels:
        parts.append(f"{counted(len(report.missing_kernels), 'operator')} without a kernel")
    waiting = {r.name for r in report.schemas if r.state == "too_new" and r.steps != ("nothing",)}
    if waiting:
        parts.append(f"{counted(len(waiting), 'operator')} to update for the new opset")
    if too_new := report.counts.get("too_new"):
        parts.append(f"{counted(too_new, 'test')} too new for the runtime")
    if not report.repros:
        parts.append("no stored repro to replay")
    return f"{'; '.join(parts)}."


def _what_was_compared(report: BumpReport) -> str:
    counts = {
        "node test": sum(map(_ran_at_both_ends, report.tests)),
        "stored repro": sum(row.compared for row in report.repros),
    }
    compared = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    if not compared:
        return "Nothing ran at both ends, so nothing was compared"
    return f"No regressions in the {compared} that ran at both ends"


def _ran_at_both_ends(row: TestRow) -> bool:
    return all(run and run.outcome not in ("too_new", "not_fed") for run in (row.before, row.after))
