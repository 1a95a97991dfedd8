"""The caller's half of a call into the sandbox; see `helper_side`."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.sandbox.helper_side import ANSWER_FILE, REQUEST_FILE
from onnx_bisect.sandbox.sandbox import Limits, Sandbox
from onnx_bisect.sandbox.trouble import KILLS, TROUBLE


class HelperFailed(BadInput):
    """A helper crashed, hung or raised on this model."""


def call(
    sandbox: Sandbox,
    module: str,
    request: Mapping[str, object],
    scratch: Path,
    read: Sequence[Path] = (),
    limits: Limits | None = None,
) -> dict[str, Any]:
    """Run `module` in `scratch`, the one folder that it may write to."""
    (scratch / REQUEST_FILE).write_text(json.dumps(request, default=str))
    answer_file = scratch / ANSWER_FILE
    answer_file.unlink(missing_ok=True)
    finished = sandbox.run_module(module, cwd=scratch, read=read, write=[scratch], limits=limits)
    if finished.status != 0 or not answer_file.exists():
        last_line = finished.output.strip().rpartition("\n")[2][:300]
        if finished.signal in KILLS:
            raise MachineError("A helper was killed, perhaps for lack of memory. Try again.")
        if TROUBLE.search(last_line) or last_line.startswith("ImportError"):
            raise MachineError(f"The model could not be read on this machine: {last_line}")
        how = "it took too long" if finished.timed_out else finished.signal or repr(last_line)
        raise HelperFailed(f"The model could not be read: {how}.")
    answer: dict[str, Any] = json.loads(answer_file.read_text())
    if "limit" in answer:
        raise HelperFailed(answer["limit"])
    if "refusal" in answer:
        raise BadInput(answer["refusal"])
    return answer
