"""Telling a fault of this machine from a fault of the program that ran on it."""

import re

from onnx_bisect.sandbox.sandbox import Finished

KILLS = ("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP")
TROUBLE = re.compile(
    r"No space left on device|Disk quota exceeded|File size limit exceeded"
    r"|Cannot allocate memory|out of memory|\bKilled\b|interrupted by user|\[code=1(?:37|43)\]"
    r"|command failed due to signal|unable to execute command|malformed or corrupted AST file"
    r"|^bwrap: .*|ccache: error.*",
    re.M | re.I,
)
# A compiler quotes the source, which may hold any of those words.
QUOTED_SOURCE = re.compile(r"^ *\d* \| .*$", re.M)


def machine_trouble(finished: Finished) -> str | None:
    """What went wrong with the machine, where its output or its signal shows that."""
    if said := TROUBLE.search(QUOTED_SOURCE.sub("", finished.output)):
        return said[0]
    return finished.signal if finished.signal in KILLS else None
