"""Refusals that have an HTTP status of their own. Any other BadInput is a 422."""

from collections.abc import Mapping, Sequence
from typing import Any

from onnx_bisect.core.errors import BadInput, BisectError


class InvalidFields(BadInput):
    """Options that pydantic refused. `fields` says what is wrong with each, for a form."""

    def __init__(self, errors: Sequence[Mapping[str, Any]]) -> None:
        self.fields = {
            ".".join(map(str, each["loc"])): each["msg"].removeprefix("Value error, ")
            for each in errors
        }
        faults = (f"{name}: {fault}" if name else fault for name, fault in self.fields.items())
        super().__init__("; ".join(faults))


class NotFound(BadInput):
    pass


class Conflict(BadInput):
    """The request makes no sense in the record's present state."""


class TooLarge(BadInput):
    pass


class Busy(BisectError):
    """The queue is full."""


def http_status(error: BisectError) -> int:
    statuses = ((NotFound, 404), (Conflict, 409), (TooLarge, 413), (Busy, 429), (BadInput, 422))
    return next((status for kind, status in statuses if isinstance(error, kind)), 503)
