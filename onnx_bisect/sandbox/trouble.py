"""Telling a fault of this machine from a fault of the program that ran on it."""

import re

from onnx_bisect.sandbox.sandbox import Finished

KILLS = ("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP")
BAD_DISK = re.compile(
    r"No space left on device|Disk quota exceeded|Input/output error|Stale file handle"
    r"|Too many open files"
)
TROUBLE = re.compile(
    BAD_DISK.pattern + r"|File size limit exceeded|Read-only file system|Permission denied"
    r"|Cannot allocate memory|out of memory|MemoryError|Resource temporarily unavailable"
    r"|\bKilled\b|interrupted by user|\[code=1(?:37|43)\]|^bwrap: .*|ccache: error.*"
    r"|command failed due to signal|unable to execute command|internal compiler error"
    r"|PLEASE submit a bug report|IO failure on output stream|malformed or corrupted AST file",
    re.M | re.I,
)
# A compiler quotes the source, which may hold any of those words.
QUOTED_SOURCE = re.compile(r"^ *\d* \| .*$", re.M)


def machine_trouble(finished: Finished) -> str | None:
    """What went wrong with the machine, where its output or its signal shows that."""
    if said := TROUBLE.search(QUOTED_SOURCE.sub("", finished.output)):
        return said[0]
    return finished.signal if finished.signal in KILLS else None
