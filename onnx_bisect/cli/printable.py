"""A model's names reach messages, and must not steer the terminal."""

import re

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# These reverse or break the line that they stand in.
DIRECTION = re.compile(r"[\u2028-\u202e\u2066-\u2069]")
REPLACEMENT = "\N{REPLACEMENT CHARACTER}"


def printable(text: str) -> str:
    return CONTROL.sub(REPLACEMENT, text)


def displayable(text: str) -> str:
    """For text that is laid out in columns."""
    return DIRECTION.sub(REPLACEMENT, printable(text)).expandtabs(4)


def without_backticks(sentence: str) -> str:
    """Our sentences mark a command as Markdown does, since reports and pages show them too."""
    return re.sub(r"`([^`\n]+)`", r"'\1'", sentence)
