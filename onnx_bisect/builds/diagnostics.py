"""Whether a build step failed because of the sources. Only then is a commit unbuildable."""

import re

from onnx_bisect.core.errors import MachineError
from onnx_bisect.sandbox.sandbox import Finished
from onnx_bisect.sandbox.trouble import machine_trouble

# An error on a line of a source file, or a symbol that the linker misses or finds twice.
DIAGNOSTIC = re.compile(
    r"^.*:\d+:(?:\d+:)? (?:fatal )?error: .*|^.*\.proto:\d+:\d+: .*"
    r"|^CMake Error at \S+:\d+.*(?:\n  .*)*"
    r"|^.*(?:undefined (?:symbol|reference)|duplicate symbol|multiple definition).*",
    re.M,
)
# The tree's own generator raised an exception.
SCRIPT_ERROR = re.compile(r'File "[^"]*gen_proto\.py", line \d+[\s\S]*?^(\w+Error\b.*)', re.M)


def first_error(finished: Finished, output: str | None = None) -> str:
    """The first diagnostic of a step that failed. Raises MachineError where there is none."""
    output = finished.output if output is None else output
    if finished.timed_out:
        raise MachineError(
            "A build passed ONNX_BISECT_BUILD_SECONDS. Run again to go on from where it stopped."
        )
    if not (trouble := machine_trouble(finished) or finished.signal):
        if diagnostic := DIAGNOSTIC.search(output):
            return diagnostic[0]
        if raised := SCRIPT_ERROR.search(output):
            return raised[1]
    why = trouble or " ".join(output.split())[-300:] or f"status {finished.status}"
    raise MachineError(
        f"A build failed, and not for a fault in the sources ({why}). Nothing was stored. Try "
        "again; if it is always the same commit, give that one to --skip."
    )
