"""What can be done to a model."""

import re
from typing import Annotated

from pydantic import AfterValidator

REFERENCE = "reference"
ONNX_ACTIONS = (
    *("check", "check-full", "infer", "infer-strict", "infer-data-prop", "inline"),
    REFERENCE,
)
RUNTIME_ACTIONS = ("ort-load", "ort-run")
# The one action of a repro that is a script: run it.
SCRIPT = "script"
# These need ONNX's Python, so a commit is built as a package for them.
PYTHON_ACTIONS = (REFERENCE, SCRIPT)
# No action on a repro: it runs tests from ONNX's own suite.
PYTHON_TESTS = "python-tests"
# The families whose runs on a wheel call ONNX's own function without the rest of `import onnx`.
BARE_FAMILIES = ("check", "infer", "convert", "inline")
# These compute a model's outputs, so they need its inputs.
FED_ACTIONS = (REFERENCE, "ort-run")


def _known(action: str) -> str:
    if action in (*ONNX_ACTIONS, *RUNTIME_ACTIONS, SCRIPT) or re.fullmatch(
        r"convert:[0-9]{1,6}", action
    ):
        return action
    choices = ", ".join((*ONNX_ACTIONS, "convert:N", *RUNTIME_ACTIONS, SCRIPT))
    raise ValueError(f"{action!r} is not an action; choose from {choices}")


Action = Annotated[str, AfterValidator(_known)]


def is_runtime(action: str) -> bool:
    return action in RUNTIME_ACTIONS


def family(action: str) -> str:
    """The first word of an action's name: check, infer, convert, inline or ort."""
    return re.split("[-:]", action)[0]
