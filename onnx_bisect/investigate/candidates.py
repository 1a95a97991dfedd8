"""The actions that are tried on ONNX where the user names none."""

from collections.abc import Sequence

from onnx_bisect.core.actions import SCRIPT
from onnx_bisect.repro.repro import Repro

# The plainest first, so that a report asks the least of whoever repeats it.
INFERENCE = ("infer", "infer-strict", "infer-data-prop")


def candidates(repro: Repro, expect: Sequence[str]) -> list[str]:
    if repro.script:
        return [SCRIPT]
    if any(each.startswith("no-op:") for each in expect):
        return ["inline"]
    checks = [] if expect else ["check-full"]
    return [*INFERENCE, *checks, *(["inline"] if repro.facts.functions else [])]
