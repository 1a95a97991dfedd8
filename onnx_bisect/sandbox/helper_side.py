"""The helper's half of a call into the sandbox: a request and an answer, as JSON files."""

import json
import os
import runpy
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any

from onnx_bisect.core.errors import BadInput
from onnx_bisect.sandbox.forking import CHILDREN

REQUEST_FILE = "request.json"
ANSWER_FILE = "answer.json"
SEQUEL = "sequel"


def serve(handle: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    request = json.loads(Path(REQUEST_FILE).read_text())
    sequel = request.pop(SEQUEL, None)
    try:
        answer = handle(request)
    except BadInput as error:
        answer = {"refusal": str(error)}
    except MemoryError:
        answer = {"limit": "The model needs more memory than the limit, ONNX_BISECT_RUN_MEMORY."}
    # In one step, so that a sequel which is stopped leaves no half of it.
    (draft := Path(f"{ANSWER_FILE}.draft")).write_text(json.dumps(answer))
    draft.replace(ANSWER_FILE)
    if sequel and not {"refusal", "limit"} & answer.keys():
        module, folder, seconds = sequel
        CHILDREN.cut_short = False
        os.chdir(folder)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        runpy.run_module(module, run_name="__main__")
