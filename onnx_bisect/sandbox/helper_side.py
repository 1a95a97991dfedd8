"""The helper's half of a call into the sandbox: a request and an answer, as JSON files."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from onnx_bisect.core.errors import BadInput

REQUEST_FILE = "request.json"
ANSWER_FILE = "answer.json"


def serve(handle: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    try:
        answer = handle(json.loads(Path(REQUEST_FILE).read_text()))
    except BadInput as error:
        answer = {"refusal": str(error)}
    except MemoryError:
        answer = {"limit": "The model needs more memory than the limit, ONNX_BISECT_RUN_MEMORY."}
    Path(ANSWER_FILE).write_text(json.dumps(answer))
