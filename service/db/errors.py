"""Refusals that have an HTTP status of their own. Any other BadInput is a 422."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from onnx_bisect.core.errors import BadInput, BisectError

NO_CHARACTER = re.compile("[\0\ud800-\udfff]")


class InvalidFields(BadInput):
    """Options that pydantic refused. `fields` says what is wrong with each, for a form."""

    def __init__(self, errors: Sequence[Mapping[str, Any]]) -> None:
        self.fields = {
            ".".join(map(str, each["loc"])): each["msg"].removeprefix("Value error, ")
            for each in errors
        }
        faults = (f"{name}: {fault}" if name else fault for name, fault in self.fields.items())
        super().__init__("; ".join(faults))

    @classmethod
    def of(cls, field: str, fault: str) -> Self:
        return cls([{"loc": [field], "msg": fault}])


class Forbidden(BadInput):
    pass


class NotFound(BadInput):
    pass


class Conflict(BadInput):
    """The request makes no sense in the record's present state."""


class TooLarge(BadInput):
    pass


class Busy(BisectError):
    """The queue is full."""


def http_status(error: BisectError) -> int:
    statuses = (
        (Forbidden, 403),
        (NotFound, 404),
        (Conflict, 409),
        (TooLarge, 413),
        (Busy, 429),
        (BadInput, 422),
    )
    return next((status for kind, status in statuses if isinstance(error, kind)), 503)


def refuse_broken_text(value: object, *where: str) -> None:
    """Raise InvalidFields for a NUL or a lone surrogate in any string or key within `value`."""
    for place, text in _strings(value, where):
        if found := NO_CHARACTER.search(text):
            what = "a NUL" if found[0] == "\0" else f"half a character (U+{ord(found[0]):04X})"
            named = [NO_CHARACTER.sub("\ufffd", part) for part in place]
            raise InvalidFields([{"loc": named, "msg": f"This text holds {what}. Remove it."}])


def _strings(value: object, where: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    # No recursion, since a request chooses how deep its JSON is.
    waiting = [(where, value)]
    while waiting:
        place, each = waiting.pop()
        if isinstance(each, str):
            yield place, each
        elif isinstance(each, Mapping):
            waiting += [((*place, key), part) for key in each for part in (key, each[key])]
        elif isinstance(each, list):
            waiting += [((*place, str(index)), part) for index, part in enumerate(each)]
