"""What can be asked of ONNX Runtime besides a plain load or run."""

from collections.abc import Sequence
from typing import Any

from onnx_bisect.core.observation import RunRequest, Target
from onnx_bisect.core.values import Value
from onnx_bisect.runtime.data_sets import Wishes

# Lowest first. The last is the runtime's default.
LEVELS = ("disable", "basic", "extended", "all")
# Makes the target, and runs no model.
BUILD_ACTION = "build"
SETUP = "setup"


class Setup(Value):
    """How one run differs from a plain one. It travels as an option of the request."""

    wishes: Wishes = Wishes()
    # The repro whose inputs are fed, for a model that was made from it.
    fed_as: str | None = None
    # Names for `disabled_optimizers`.
    disabled: tuple[str, ...] = ()
    # Run only this many nodes of the main graph.
    cut: int | None = None
    # Answer with the end of a cut model, before and after optimization.
    draw: bool = False


def build_request(target: Target, only: Sequence[str] = ()) -> RunRequest:
    options = {"only": " ".join(only)} if only else {}
    return RunRequest(repro="", action=BUILD_ACTION, target=target, options=options)


def at_level(request: RunRequest, level: str) -> RunRequest:
    if level == LEVELS[-1]:
        return request
    return request.model_copy(update={"options": request.options | {"optimization": level}})


def level_of(request: RunRequest) -> str:
    return request.options.get("optimization", LEVELS[-1])


def setup_of(request: RunRequest) -> Setup:
    return Setup.model_validate_json(request.options.get(SETUP, "{}"))


def set_up(request: RunRequest, **changes: Any) -> RunRequest:
    """The request with these fields of its Setup changed."""
    setup = Setup(**{**dict(setup_of(request)), **changes})
    option = {SETUP: setup.model_dump_json(exclude_defaults=True)}
    return request.model_copy(update={"options": request.options | option})
