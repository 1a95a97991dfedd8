"""ONNX Runtime's error texts, without the parts that depend on who compiled it."""

import re

# ORT_ENFORCE and its like print the file, the line and the compiler's spelling of the function.
PLACE = re.compile(r"(?:/[\w.+-]+)*/([\w.+-]+\.(?:cc|cpp|h):\d+) ")
FUNCTION_START = re.compile(r"[\w\s:<>,*&~{}]*?(?:onnxruntime|onnx|Ort\w*)::[\w\s:<>,*&~{}]*(?=\()")
# What may follow an argument list: a lambda inside the function, or template arguments.
FUNCTION_GOES_ON = re.compile(r"(?: const)?(?:::[\w:<> ]*(?=\()|(?=\()| (?=\[(?:with )?\w+ = ))")
FUNCTION_END = re.compile(r">?(?: const\b)? ?")
LOADING = re.compile(r"Load model from \S+ failed: ?")
TAG = re.compile(r"\[(?:Shape|Type)InferenceError\]")
CLOSING = {"(": ")", "[": "]"}


def plain(message: str) -> str:
    text, *rest = PLACE.split(LOADING.sub("", message))
    for place, after in zip(rest[::2], rest[1::2], strict=True):
        text += f"{place} {_after_function(after)}"
    return text


def quotes(runtime_message: str, onnx_message: str) -> bool:
    """Whether the runtime's error repeats ONNX's reason. Each wraps it in words of its own."""
    reason = TAG.split(onnx_message.strip().partition("\n")[0])[-1].split()
    return len(reason) > 2 and " ".join(reason) in " ".join(runtime_message.split())


def _after_function(text: str) -> str:
    if not (start := FUNCTION_START.match(text)):
        return text
    end = _past_bracket(text, start.end())
    while more := FUNCTION_GOES_ON.match(text, end):
        end = _past_bracket(text, more.end())
    ending = FUNCTION_END.match(text, end)
    return text[ending.end() if ending else end :]


def _past_bracket(text: str, start: int) -> int:
    opening, depth = text[start], 0
    for index in range(start, len(text)):
        depth += (text[index] == opening) - (text[index] == CLOSING[opening])
        if not depth:
            return index + 1
    return len(text)


TOO_NEW = re.compile(
    r"Unsupported model IR version|Unknown model file format version"
    r"|only \*guarantees\* support for models stamped with official released onnx opset"
)
