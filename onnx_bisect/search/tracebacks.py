"""Where in a script, and in ONNX's Python, a failure arose."""

from onnx_bisect.core.observation import Frame, Observation

# Code moves into a helper and back, so one traceback may have a frame more on top.
NEAR_FRAMES = 2
# These name no place, and have frames only before Python 3.12.
COMPREHENSIONS = ("<listcomp>", "<dictcomp>", "<setcomp>", "<genexpr>")


def in_script(seen: Observation) -> list[Frame]:
    return [frame for frame in seen.traceback if frame.is_in_script]


def in_project(seen: Observation) -> list[Frame]:
    """The Python frames of ONNX and of ONNX Runtime, innermost first."""
    frames = (frame for frame in seen.traceback if frame.is_in_project)
    return [frame for frame in frames if frame.function not in COMPREHENSIONS]


def same_line(one: Observation, other: Observation) -> bool:
    """Whether the script had come to the same place. True of any two runs of a model."""
    first, second = ({(each.file, each.line) for each in in_script(seen)} for seen in (one, other))
    return first == second


def same_function(one: Observation, other: Observation) -> bool:
    """Whether both arose outside ONNX, or in one function of its Python.

    A native call has no inner frames to compare, so there only the message can tell.
    """
    if one.native_call or other.native_call:
        return False
    first, second = (
        [(frame.file, frame.function) for frame in in_project(seen)[:NEAR_FRAMES]]
        for seen in (one, other)
    )
    if not (first and second):
        return first == second
    return first[0] in second or second[0] in first


def place(seen: Observation) -> str:
    """For a signature: ONNX's innermost function, or else the script's line."""
    if call := seen.native_call:
        return f" in {call.rpartition('.')[2]}"
    if frames := in_project(seen):
        return f" in {frames[0].function} ({frames[0].file})"
    return next((f" at {frame.file}:{frame.line}" for frame in in_script(seen)), "")
