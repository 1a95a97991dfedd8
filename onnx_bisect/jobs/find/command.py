"""The command line that repeats a search."""

import re
import shlex

from onnx_bisect.investigate.arguments import file_arguments, option_arguments
from onnx_bisect.investigate.options import FindOptions
from onnx_bisect.repro.repro import Repro

FIRST = ("action", "expect", "bad", "good", "skip")


def command_for(repro: Repro, options: FindOptions, history: str) -> str:
    given = dict.fromkeys(FIRST) | options.model_dump(mode="json", exclude_defaults=True)
    valued = {name: value for name, value in given.items() if not isinstance(value, bool)}
    words = option_arguments(valued | {"repo": history} | given)
    name = repro.name
    if script := repro.script:
        name = script.entry + (f"::{script.test}" if script.test else "")
        words += option_arguments({"with": script.packages})
    return shlex.join(["onnx-bisect", "find", *file_arguments(name, repro.inputs_name), *words])


def with_paths(command: str, model: str, inputs: str | None, runtime_src: str | None) -> str:
    """A command of `command_for` with the paths that were typed, which a plan does not know."""
    program, name, _, *rest = shlex.split(command)
    rest = rest[2:] if rest[0] == "--inputs" else rest
    if runtime_src:
        # The report may be published, so a URL loses its credentials.
        rest += ["--runtime-src", re.sub(r"(?<=://)[^/]*@", "", runtime_src)]
    line = shlex.join([program, name, *file_arguments(model, inputs), *rest])
    # A path need not be UTF-8, and a report is.
    return line.encode(errors="replace").decode()
