"""ORT's two files for ONNX's backend tests: which to skip, and with what tolerance to compare."""

import json
import re
from typing import Annotated, Any

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError

from onnx_bisect.core.values import Value

FOLDER = "onnxruntime/test/testdata"
FILTERS_FILE = "onnx_backend_test_series_filters.jsonc"
TOLERANCES_FILE = "onnx_backend_test_series_overrides.jsonc"
# The lists that ORT's runner applies on a 64-bit CPU. The rest are for other providers.
CPU_SECTIONS = (
    "current_failing_tests",
    "tests_with_pre_opset7_dependencies",
    "unsupported_usages",
    "failing_permanently",
    "test_with_types_disabled_due_to_binary_size_concerns",
)
Pattern = Annotated[str, StringConstraints(max_length=1000)]
Tolerance = Annotated[float, Field(ge=0, allow_inf_nan=False)]
SECTIONS = TypeAdapter(dict[str, list[Pattern | tuple[Pattern, Pattern]]])


class Filter(Value):
    section: str
    pattern: str
    # The entry holds only where this matches "opsetN", N being ONNX's newest opset.
    opset: str | None = None

    @property
    def entry(self) -> str:
        return json.dumps([self.opset, self.pattern] if self.opset else self.pattern)


class Tolerances(Value):
    rtol_default: Tolerance
    atol_default: Tolerance
    rtol_overrides: dict[str, Tolerance] = Field(default_factory=dict)
    atol_overrides: dict[str, Tolerance] = Field(default_factory=dict)

    def atol(self, test: str) -> float:
        return self.atol_overrides.get(test, self.atol_default)


def parse_filters(text: str) -> list[Filter]:
    content = _object(text, "filter")
    if not (used := {name: content[name] for name in CPU_SECTIONS if name in content}):
        raise ValueError(
            f"the filter file has no {CPU_SECTIONS[0]} list; give ORT's {FILTERS_FILE}"
        )
    try:
        sections = SECTIONS.validate_python(used)
    except ValidationError as error:
        place = ", item ".join(map(str, error.errors()[0]["loc"][:2]))
        raise ValueError(
            f"the filter file's {place}: a list holds patterns of at most 1000 characters, "
            "or pairs of an opset and a pattern"
        ) from None
    filters = [
        Filter(section=section, pattern=entry)
        if isinstance(entry, str)
        else Filter(section=section, opset=entry[0], pattern=entry[1])
        for section, entries in sections.items()
        for entry in entries
    ]
    for each in filters:
        try:
            re.compile(each.pattern)
            re.compile(each.opset or "")
        except (re.error, RecursionError, OverflowError) as error:
            raise ValueError(
                f"the filter file's entry {each.entry} is no regular expression: {error}"
            ) from None
    return filters


def parse_tolerances(text: str) -> Tolerances:
    try:
        return Tolerances.model_validate(_object(text, "tolerance"))
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(
            f"the tolerance file's {'.'.join(map(str, first['loc']))}: {first['msg'].lower()}; "
            f"give ORT's {TOLERANCES_FILE}"
        ) from None


def _object(text: str, what: str) -> dict[str, Any]:
    # As in ORT's own reader, // starts a comment wherever it stands.
    plain = re.sub(r"//[^\r\n]*", "", text.removeprefix("\ufeff"))
    try:
        content = json.loads(plain)
    except RecursionError:
        raise ValueError(f"the {what} file is nested too deeply") from None
    except ValueError as error:
        raise ValueError(
            f"the {what} file is not JSON with // comments and no trailing commas: {error}"
        ) from None
    if not isinstance(content, dict):
        raise ValueError(f"the {what} file does not hold a JSON object")
    return content
