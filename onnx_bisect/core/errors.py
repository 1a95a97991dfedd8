"""Failures that reach people as a message, never as a traceback."""

import re


class BisectError(Exception):
    """Something stopped the work. The message names the cause and, where known, the cure."""

    exit_status = 3


class BadInput(BisectError):
    """What the user gave cannot be used."""

    exit_status = 2


class MachineError(BisectError):
    """This machine or its network failed. It says nothing about the model, so nothing is stored."""


class Cancelled(BisectError):
    """The work was told to stop."""


# How programs say that they have reached the cap on memory.
OUT_OF_MEMORY = re.compile(
    r"bad_alloc|MemoryError|(?:Cannot|Failed to|Unable to) allocate|out of memory|alloc failed",
    re.I,
)
