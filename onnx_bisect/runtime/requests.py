"""What can be asked of ONNX Runtime besides a plain load or run."""

from collections.abc import Sequence

from onnx_bisect.core.observation import RunRequest, Target

# Lowest first. The last is the runtime's default.
LEVELS = ("disable", "basic", "extended", "all")
# Makes the target, and runs no model.
BUILD_ACTION = "build"


def build_request(target: Target, only: Sequence[str] = ()) -> RunRequest:
    options = {"only": " ".join(only)} if only else {}
    return RunRequest(repro="", action=BUILD_ACTION, target=target, options=options)


def at_level(request: RunRequest, level: str) -> RunRequest:
    if level == LEVELS[-1]:
        return request
    return request.model_copy(update={"options": request.options | {"optimization": level}})
