"""Refusals that have an HTTP status of their own. Any other BadInput is a 422."""

from onnx_bisect.errors import BadInput, BisectError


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
