"""The report of `build`."""

from onnx_bisect.jobs.build_runtime.report import BuildReport

HUNK_STATES = {"applied": "applied", "already_upstream": "already upstream", "failed": "FAILED"}
WITH_OWN_ONNX = {
    "builds": "Against the ONNX that it asks for, the same build succeeds.",
    "fails": "It does not build against the ONNX that it asks for either, so no ONNX is to blame.",
    None: "This history lacks the ONNX that it asks for, so the fault may be our recipe's.",
}


def render(report: BuildReport) -> str:
    parts = [report.headline]
    if report.library:
        parts.append(f"- Library: `{report.library}`\n- Headers: `{report.include}`")
    if report.message:
        parts.append(f"First error:\n\n    {report.message}")
        parts.append(WITH_OWN_ONNX[report.with_own_onnx])
    if report.breakage:
        parts.append(str(report.breakage))
    if report.hunks:
        rows = (f"- `{h.file}:{h.line}`: {HUNK_STATES[h.state]}" for h in report.hunks)
        parts.append("\n".join(["The hunks of ONNX Runtime's onnx.patch:", "", *rows]))
    if report.dependencies:
        rows = (f"- `{name}`: {origin}" for name, origin in report.dependencies.items())
        parts.append("\n".join(["Its dependencies:", "", *rows]))
    return "\n\n".join(parts)
