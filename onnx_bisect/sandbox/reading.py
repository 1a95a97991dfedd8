"""From what a probe printed, and how it ended, to an observation."""

import contextlib
import json
import re
from typing import Any

from onnx_bisect.core.errors import OUT_OF_MEMORY, MachineError
from onnx_bisect.core.observation import Observation
from onnx_bisect.sandbox.sandbox import Finished, Sandbox
from onnx_bisect.sandbox.stack import symbolize
from onnx_bisect.sandbox.trouble import BAD_DISK, KILLS, machine_trouble

LAST_WORDS = re.compile(
    r"Assertion ['`].*' failed|(?<=what\(\):  ).*|(?<=ERROR: )AddressSanitizer: [\w-]+"
    r"|^(?:free|malloc|realloc|munmap_chunk)\(\): .*|^(?:double free|corrupted) .*"
    r"|stack smashing detected",
    re.M,
)
MAX_LOG = 20_000


def observe(finished: Finished, sandbox: Sandbox) -> Observation:
    output = finished.output
    stages = re.findall(r"^@@stage (\S+)$", output, re.M)
    reported: dict[str, Any] = {}
    for line in re.findall(r"^@@result (\{.*\})$", output, re.M):
        with contextlib.suppress(ValueError):
            reported |= json.loads(line, strict=False)
    log = re.sub(r"\n?^@@.*\n?", "", output, flags=re.M)[-MAX_LOG:]
    seen = Observation(
        outcome="tool_error",
        stage=stages[-1] if stages else "start",
        too_new=bool(reported.get("too_new")),
        log=log,
        seconds=round(finished.seconds, 3),
    )
    if finished.signal in KILLS:
        raise MachineError("A run was killed from outside, perhaps for lack of memory. Try again.")
    trouble = None if stages else machine_trouble(finished)
    # The cap on memory is ours, so a probe that cannot start under it gives an observation.
    if trouble and not OUT_OF_MEMORY.search(trouble):
        raise MachineError(f"A run could not start: {trouble}")

    fields: dict[str, Any]
    if stages and (finished.timed_out or finished.flooded):
        why = "printed without end" if finished.flooded else "did not finish in time"
        fields = {"outcome": "timeout", "message": f"The run {why}."}
    elif stages and finished.signal:
        words = LAST_WORDS.search(log)
        stack = symbolize(sandbox, output)
        fields = {"outcome": "crash", "signal": finished.signal, "stack": stack}
        fields["message"] = words and words[0]
    elif "outcome" in reported:
        message = reported.get("message") and str(reported["message"]).encode(errors="replace")
        fields = {"outcome": reported["outcome"], "message": message and message.decode()}
    else:
        last_line = (log.strip().splitlines() or [f"status {finished.status}"])[-1]
        fields = {"message": f"The probe ended without a result: {last_line}"}
    seen = Observation.model_validate({**seen.model_dump(), **fields})
    if seen.outcome in ("error", "tool_error") and (disk := BAD_DISK.search(seen.message or "")):
        raise MachineError(f"A run was stopped by this machine: {disk[0]}.")
    return seen
