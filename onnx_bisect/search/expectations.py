"""What the user expects of a result, for bugs that raise nothing."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

from onnx_bisect.core.observation import Produced

ELEMENT = (
    r"(?:undefined|string|bool|double|complex(?:64|128)|u?int(?:2|4|8|16|32|64)|b?float16"
    r"|float(?:[468]e\w+)?)"
)
TYPED_VALUE = re.compile(
    rf"(?P<type>(?:seq|optional|map|sparse_tensor)\s*\(.*\)|{ELEMENT}(?:\s*\[[^\[\]]*\]|\s))"
    r"\s*(?P<name>[^\s\[].*)"
)


def _normal(expectation: str) -> str:
    text = expectation.strip()
    if text == "valid" or re.fullmatch(r"no-op:\S+", text):
        return text
    if match := TYPED_VALUE.fullmatch(text):
        kind = "".join(match["type"].split())
        return f"{kind} {match['name'].strip(chr(34))}"
    raise ValueError(
        f"{expectation!r} is not an expectation; write a type and a name ('float[2,5] y'), "
        "'valid' or 'no-op:NAME'"
    )


Expectation = Annotated[str, AfterValidator(_normal)]


def unmet(expectations: Sequence[str], produced: Produced | None) -> str | None:
    """The first way in which the result falls short, or None."""
    return next(filter(None, (_shortfall(each, produced) for each in expectations)), None)


def _shortfall(expectation: str, produced: Produced | None) -> str | None:
    if produced is None:
        return f"expected {expectation}, but the action returned no model"
    if expectation == "valid":
        return produced.invalid and f"the result is not valid: {produced.invalid}"
    if expectation.startswith("no-op:"):
        operator = expectation.removeprefix("no-op:")
        return f"the result still has a {operator} node" if operator in produced.operators else None
    wanted, name = expectation.split(" ", 1)
    found = produced.types.get(name)
    if found is not None and _pattern(wanted).fullmatch(found.replace(" ", "")):
        return None
    return f"expected {wanted} {name}, got {found or 'no type'}"


def _pattern(wanted: str) -> re.Pattern[str]:
    """`?` is a dimension with no number: unnamed, or named by inference or by the model."""
    return re.compile(re.escape(wanted).replace(r"\?", r"(?!-?\d+[,\]])[^,\]]+"))
