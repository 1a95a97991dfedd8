"""The report of `build`."""

from onnx_bisect.jobs.build_runtime.report import BuildReport

HUNK_STATES = {"applied": "applied", "already_upstream": "already upstream", "failed": "FAILED"}


def render(report: BuildReport) -> str:
    parts = [report.headline]
    if report.library:
        parts.append(f"- Library: `{report.library}`\n- Headers: `{report.include}`")
    if report.message:
        parts.append(f"First error:\n\n    {report.message}")
    if report.breakage:
        parts.append(str(report.breakage))
    if report.hunks:
        rows = (f"- `{h.file}:{h.line}`: {HUNK_STATES[h.state]}" for h in report.hunks)
        parts.append("\n".join(["The hunks of ONNX Runtime's onnx.patch:", "", *rows]))
    return "\n\n".join(parts)
