"""From what a probe printed, and how it ended, to an observation."""

import contextlib
import json
import re
from typing import Any

from onnx_bisect.build.toolchain import Toolchain
from onnx_bisect.errors import MachineError
from onnx_bisect.run.observation import Observation
from onnx_bisect.run.sandbox import Finished
from onnx_bisect.run.stack import symbolize

LAST_WORDS = re.compile(
    r"Assertion ['`].*' failed|(?<=what\(\):  ).*|(?<=ERROR: )AddressSanitizer: [\w-]+"
    r"|^(?:free|malloc|realloc|munmap_chunk)\(\): .*|^(?:double free|corrupted) .*"
    r"|stack smashing detected",
    re.M,
)
MACHINE_TROUBLE = re.compile(r"No space left on device|Disk quota exceeded|^bwrap: .*", re.M)
MAX_LOG = 20_000


def observe(finished: Finished, toolchain: Toolchain) -> Observation:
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
    if finished.signal in ("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"):
        raise MachineError("A run was killed from outside, perhaps for lack of memory. Try again.")
    if not stages and (trouble := MACHINE_TROUBLE.search(output)):
        raise MachineError(f"A run could not start: {trouble[0]}")

    fields: dict[str, Any]
    if stages and (finished.timed_out or finished.flooded):
        why = "printed without end" if finished.flooded else "did not finish in time"
        fields = {"outcome": "timeout", "message": f"The run {why}."}
    elif stages and finished.signal:
        words = LAST_WORDS.search(log)
        stack = symbolize(toolchain, output)
        fields = {"outcome": "crash", "signal": finished.signal, "stack": stack}
        fields["message"] = words and words[0]
    elif "outcome" in reported:
        message = reported.get("message") and str(reported["message"]).encode(errors="replace")
        fields = {"outcome": reported["outcome"], "message": message and message.decode()}
    else:
        last_line = (log.strip().splitlines() or [f"status {finished.status}"])[-1]
        fields = {"message": f"The probe ended without a result: {last_line}"}
    return Observation.model_validate({**seen.model_dump(), **fields})
