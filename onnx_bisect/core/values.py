"""Immutable values, and names derived from content."""

import hashlib

from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)


class Value(BaseModel):
    """A frozen record that round-trips through JSON."""

    # A command uses few of the classes that it imports.
    model_config = ConfigDict(frozen=True, defer_build=True)


def in_words(refusal: str) -> WrapValidator:
    """Refuses text that misses its field's pattern with `refusal`, and not with the pattern."""

    def validate(value: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(value)
        except ValidationError as error:
            if error.errors()[0]["type"] == "string_pattern_mismatch":
                raise ValueError(refusal.format(value)) from None
            raise

    return WrapValidator(validate)


def digest(*parts: str | bytes) -> str:
    """A name for this content: 96 bits, short enough for a path or a log line."""
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogateescape") if isinstance(part, str) else part
        hasher.update(len(data).to_bytes(8))
        hasher.update(data)
    return hasher.hexdigest()[:24]
