"""The caller's half of a call into the sandbox; see `helper_side`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.folders import is_plain_file
from onnx_bisect.sandbox.helper_side import ANSWER_FILE, REQUEST_FILE, SEQUEL
from onnx_bisect.sandbox.sandbox import Limits, Sandbox
from onnx_bisect.sandbox.trouble import KILLS, TROUBLE


class HelperFailed(BadInput):
    """A helper crashed, hung or raised on this model."""


@dataclass(frozen=True)
class Sequel:
    """A second helper that shares the start of the first, and sees what that one wrote.

    If it fails or stalls, the first one's answer stands. `answer_in` reads its own.
    """

    module: str
    request: Mapping[str, object]
    scratch: Path
    seconds: float


def call(
    sandbox: Sandbox,
    module: str,
    request: Mapping[str, object],
    scratch: Path,
    read: Sequence[Path] = (),
    limits: Limits | None = None,
    then: Sequel | None = None,
) -> dict[str, Any]:
    """Run `module` in `scratch`, the one folder that it may write to."""
    limits, write = limits or sandbox.run_limits, [scratch]
    if then:
        _ask(then.request, then.scratch)
        request = {**request, SEQUEL: (then.module, then.scratch, then.seconds)}
        limits = replace(limits, seconds=limits.seconds + then.seconds)
        write.append(then.scratch)
    _ask(request, scratch)
    finished = sandbox.run_module(module, cwd=scratch, read=read, write=write, limits=limits)
    has_failed = finished.signal in KILLS if then else finished.status != 0
    if has_failed or (answer := answer_in(scratch)) is None:
        last_line = finished.output.strip().rpartition("\n")[2][:300]
        if finished.signal in KILLS:
            raise MachineError("A helper was killed, perhaps for lack of memory. Try again.")
        if TROUBLE.search(last_line) or last_line.startswith("ImportError"):
            raise MachineError(f"The model could not be read on this machine: {last_line}")
        how = "it took too long" if finished.timed_out else finished.signal or repr(last_line)
        raise HelperFailed(f"The model could not be read: {how}.")
    return answer


def answer_in(scratch: Path) -> dict[str, Any] | None:
    """None where the helper gave none. Raises where that is a refusal."""
    if not is_plain_file(file := scratch / ANSWER_FILE):
        return None
    answer: dict[str, Any] = json.loads(file.read_text())
    if "limit" in answer:
        raise HelperFailed(answer["limit"])
    if "refusal" in answer:
        raise BadInput(answer["refusal"])
    return answer


def _ask(request: Mapping[str, object], scratch: Path) -> None:
    # An earlier program may have left links of these names.
    for name in (REQUEST_FILE, ANSWER_FILE):
        (scratch / name).unlink(missing_ok=True)
    (scratch / REQUEST_FILE).write_text(json.dumps(request, default=str))
