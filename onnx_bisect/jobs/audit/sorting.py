"""The kind of a failure, from how a test ended on the branch and what it used where it passed."""

import re
from dataclasses import dataclass

from onnx_bisect.jobs.audit.report import Kind
from onnx_bisect.runners.python_tests import Case

# How the converter, the checker and the reference evaluator say that they have no such thing.
NOT_THERE = re.compile(
    r"No Adapter|invalid version \(must be|ir_version.* is higher than|Unsupported opset-version"
    r"|No (registered )?implementation for operator|^NotImplementedError"
)
NOT_RAISED = re.compile(r"DID NOT RAISE|not raised")
MISSING_NAME = re.compile(
    r"(?:attribute|import name|argument|module named|defined for name|label) '(?:[\w.]*\.)?(\w+)'"
    r'|has no "(\w+)" field|^AttributeError: (\w+)$'
)
MAX_EVIDENCE = 300


@dataclass(frozen=True)
class Sorted:
    kind: Kind
    evidence: str
    # For a feature: the names of what the branch lacks, as far as they are known.
    lacks: tuple[str, ...] = ()


def sort(on_branch: Case, passing: Case, needs_newer_opset: bool = False) -> Sorted:
    """`needs_newer_opset`: it names no opset, and passes only at one that the branch lacks."""
    message = " ".join(on_branch.message.split())[:MAX_EVIDENCE]
    # However new the model, nothing may crash on it.
    if on_branch.outcome == "crashed":
        return Sorted("crash", f"{on_branch.signal} {message}".strip())
    if on_branch.outcome == "hung":
        return Sorted("crash", "It does not finish.")
    if on_branch.lacks_api:
        missed = MISSING_NAME.search(message)
        return Sorted("feature", message, tuple(filter(None, missed.groups() if missed else ())))
    if passing.newer:
        names = tuple(each.partition("-")[0] for each in passing.newer)
        return Sorted("feature", f"It uses {', '.join(passing.newer[:5])}.", names)
    if needs_newer_opset:
        return Sorted("feature", "It passes only at an opset that the branch does not have.")
    if passing.newer_opsets and on_branch.raised_by_onnx:
        return Sorted("feature", f"It uses opset {passing.newer_opsets[-1]}. {message}")
    if on_branch.raised_by_onnx and (said := NOT_THERE.search(on_branch.message)):
        return Sorted("feature", " ".join(on_branch.message[said.start() :].split())[:MAX_EVIDENCE])
    if on_branch.expected == "warning" and not on_branch.raised_by_onnx:
        return Sorted("feature", f"It expects a warning. {message}")
    if on_branch.expected == "error":
        lead = "" if NOT_RAISED.search(message) else "It expects another error. "
        return Sorted("missing_check", lead + message)
    return Sorted("wrong_result", message)
