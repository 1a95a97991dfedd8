"""The report of `run`."""

from onnx_bisect.core.markup import fenced, plain
from onnx_bisect.investigate.wording import failing_level, failure_text
from onnx_bisect.jobs.run.report import RunReport


def render(report: RunReport) -> str:
    parts = [plain(report.headline)]
    if report.outcome != "ok":
        parts.append(fenced(failure_text(report.observation())))
    if level := report.optimization_level:
        parts.append(failing_level(level))
    return "\n\n".join(parts)
