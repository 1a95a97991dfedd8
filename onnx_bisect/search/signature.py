"""Telling one failure from another, across moved lines, reworded prefixes and stripped wheels."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.search import tracebacks
from onnx_bisect.search.outcomes import FAILURES, message_of, outcome_of

TOP_FRAMES = 3
SHOWN_FRAMES = 8
# Above this share of equal words, two messages are one message reworded.
REWORDED = 0.8
MAX_WORDS = 200
LIBRARY = re.compile(r"(std|__gnu_cxx|google|pybind11|nanobind|absl|gsl|probe|__\w+)(::|$)|main$|_")
MESSAGE_CLASS = re.compile(r"onnx::(\w*Proto(_\w+)?|_internal_\w+)::")
OPERATOR_FRAME = re.compile(r"onnx::(\w+?)_(?:Onnx|OnnxML|OnnxTraining|OnnxPreview)_ver\d+")
DRIFT = re.compile(
    r"\[\w+Error\] ?:?|(?:Shape i|I)nference error\(s\):"
    r"|(?:[\w.:\\/-]*[\\/])?[\w.-]+\.(?:cc|h|cpp|hpp|py)(?::\d+|\(\d+\))*:?"
    r"|0x[0-9a-f]+|, node name: [^)]*"
)
OPERATOR_NAMED = re.compile(r"op_type: ?(\w+)")


def signature(seen: Observation, expect: Sequence[str] = ()) -> str | None:
    """A short name for a failure; None for anything else."""
    outcome = outcome_of(seen, expect)
    if outcome not in FAILURES:
        return None
    if outcome == "timeout":
        return f"timeout in {seen.stage}"
    if seen.exception:
        said = _gist(seen, ()).removeprefix(f"{seen.exception}:").strip()
        return f"{seen.exception}{tracebacks.place(seen)}: {said[:160]}"
    if outcome != "crash":
        return f"{outcome}: {_gist(seen, expect)[:200]}"
    if names := [_name(frame) for frame in own_frames(seen)[:TOP_FRAMES]]:
        return f"{seen.signal} in {' < '.join(names)}"
    return f"{seen.signal} in {seen.stage}" + (f": {_gist(seen, ())[:160]}" if seen.message else "")


def same_failure(one: Observation, other: Observation, expect: Sequence[str] = ()) -> bool:
    outcome = outcome_of(one, expect)
    if outcome not in FAILURES or outcome != outcome_of(other, expect):
        return False
    if outcome == "timeout":
        return one.stage == other.stage
    if not tracebacks.same_line(one, other):
        return False
    is_alike = one.exception and one.exception == other.exception
    if is_alike and tracebacks.same_function(one, other):
        return True
    if outcome == "crash":
        return (one.signal, one.stage) == (other.signal, other.stage) and _same_place(one, other)
    # The class of an exception changes more often than its words.
    first, second = (_gist(s, expect).removeprefix(f"{s.exception}: ") for s in (one, other))
    if first.startswith("expected ") or OPERATOR_NAMED.findall(first) != OPERATOR_NAMED.findall(
        second
    ):
        return first == second
    words = [re.findall(r"\w+", gist)[:MAX_WORDS] for gist in (first, second)]
    return SequenceMatcher(None, words[0], words[1], autojunk=False).ratio() > REWORDED


def own_frames(seen: Observation) -> list[Frame]:
    """The frames in the code under test, without libraries and protobuf's accessors."""
    return [
        frame
        for frame in seen.stack
        if not LIBRARY.match(frame.function)
        and not MESSAGE_CLASS.match(frame.function)
        and (frame.file is None or frame.file.startswith(("onnx/", "onnxruntime/")))
        and not frame.is_generated
    ]


def all_frames(seen: Observation) -> list[Frame]:
    """What a reader needs of the stack: native frames, then ONNX's Python and the script's."""
    python = [frame for frame in seen.traceback if frame.is_in_project or frame.is_in_script]
    return [*own_frames(seen), *python]


def shown_frames(seen: Observation) -> list[Frame]:
    """The innermost of them, and always the script's line."""
    frames, line = all_frames(seen), tracebacks.in_script(seen)[:1]
    if line and line[0] not in frames[:SHOWN_FRAMES]:
        return [*frames[: SHOWN_FRAMES - 1], *line]
    return frames[:SHOWN_FRAMES]


def _same_place(one: Observation, other: Observation) -> bool:
    if one.message and other.message and _gist(one, ()) != _gist(other, ()):
        return False
    stacks = [own_frames(one), own_frames(other)]
    if not all(stacks):
        return True
    operators = [_operator(stack) for stack in stacks]
    if all(operators) and operators[0] != operators[1]:
        return False
    if not all(stack[0].line for stack in stacks):
        # A wheel is optimised: what was inlined differs from release to release.
        return True
    # Code moves into a helper and back, so one stack may have a frame more on top.
    first, second = ([_name(frame) for frame in stack[:2]] for stack in stacks)
    return first[0] in second or second[0] in first


def _operator(stack: list[Frame]) -> str | None:
    return next((m[1] for frame in stack if (m := OPERATOR_FRAME.match(frame.function))), None)


def _name(frame: Frame) -> str:
    operator = OPERATOR_FRAME.match(frame.function)
    return operator[1] if operator else frame.function.replace("::{lambda}", "").rpartition("::")[2]


def _gist(seen: Observation, expect: Sequence[str]) -> str:
    """The first line of the message, without the parts that vary between releases."""
    return _without_drift((message_of(seen, expect) or "").strip().partition("\n")[0])


# Every plan compares the same few messages.
@lru_cache(maxsize=1024)
def _without_drift(line: str) -> str:
    if line.startswith("expected "):
        return re.sub(r"unk__\d+", "?", line)
    return " ".join(re.sub(r"(?<!\w)\d+(\.\d+)?(e[-+]?\d+)?", "N", DRIFT.sub("", line)).split())
