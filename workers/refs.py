"""Which of a job's options name a commit, and whether that commit can change."""

import re
from collections.abc import Iterator
from typing import get_args, get_type_hints

from onnx_bisect.core.values import Value
from onnx_bisect.core.versions import normal_version
from onnx_bisect.investigate.options import Ref

COMMIT = re.compile(r"[0-9a-f]{7,64}")


def moving_refs(options: Value) -> list[str]:
    """The branches and release lines among the options: all REFs but versions and hashes."""
    return [ref for ref in _refs(options) if not normal_version(ref) and not COMMIT.fullmatch(ref)]


def _refs(options: Value) -> Iterator[str]:
    hints = get_type_hints(type(options), include_extras=True)
    for name, value in options:
        if value and _holds_refs(hints[name]):
            yield from (value,) if isinstance(value, str) else value


def _holds_refs(annotation: object) -> bool:
    return annotation == Ref or any(map(_holds_refs, get_args(annotation)))
