"""The answer of `find` in one sentence."""

from collections.abc import Sequence

from onnx_bisect.find.report import FindReport
from onnx_bisect.run.actions import family
from onnx_bisect.search.outcomes import outcome_of

VERBS = {"timeout": "hangs", "error": "gives an error", "wrong": "gives a wrong result"}


def span(versions: Sequence[str]) -> str:
    if len(versions) <= 2:
        return " and ".join(versions)
    return f"{versions[0]} to {versions[-1]}"


def headline(report: FindReport) -> str:
    is_runtime = family(report.action or "") == "ort"
    if report.status == "not_reproduced" or report.failure is None:
        tried = "ONNX Runtime" if is_runtime else "ONNX"
        where = f"on {report.bad}" if report.bad else f"on any release of {tried} that was tried"
        return f"Not reproduced: {report.action} does not fail {where}."
    outcome = outcome_of(report.failure, report.expect)
    if is_runtime and outcome == "wrong" and report.onnx_action:
        outcome = "error"
    verb = VERBS.get(outcome) or f"crashes ({report.failure.signal})"
    if report.owner in ("model", "inputs"):
        at_fault = "The model is invalid" if report.owner == "model" else "The inputs are at fault"
        return f"{at_fault}: {report.action} {verb} in {_where(report)}."
    whose = {"onnx": "A bug in ONNX: ", "onnxruntime": "A bug in ONNX Runtime: "}
    start = f"{whose.get(report.owner or '', '')}{report.action} {verb} in {_where(report)}"
    return f"{start}; {_fate(report)}."


def _where(report: FindReport) -> str:
    places = [
        f"{name} {span(versions)}"
        for name, versions in (
            ("ORT", report.affected_runtimes),
            ("ONNX", report.affected_releases),
        )
        if versions
    ]
    return " and in ".join(places) or f"ONNX {_label(report, report.bad or '')}"


def _fate(report: FindReport) -> str:
    if report.status == "still_failing":
        since = report.introduced_commit
        return (
            f"brought in by {_label(report, since)}, and " if since else ""
        ) + "no fix was found"
    releases = [f"ONNX {report.first_fixed_release}"] if report.first_fixed_release else []
    if report.affected_runtimes and report.first_fixed_runtime:
        releases.append(f"ORT {report.first_fixed_runtime}")
    fixed = "fixed" + (f" in {' and '.join(releases)}" if releases else "")
    if report.fix_commit:
        fixed += f" by {_label(report, report.fix_commit)}"
    elif report.before_fix and report.after_fix and report.after_fix != report.first_fixed_release:
        ends = (_label(report, each) for each in (report.before_fix, report.after_fix))
        fixed += "{} between {} and {}".format("," if releases else "", *ends)
    return fixed + (", which made it a clean error" if report.fixed_behaviour else "")


def _label(report: FindReport, commit: str) -> str:
    known = report.commits.get(commit)
    return known.label if known else commit[:9] if len(commit) == 40 else commit
