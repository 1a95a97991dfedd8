"""Which tests each entry of ORT's filter file names."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from onnx_bisect.core.errors import BadInput
from onnx_bisect.jobs.bump import scripts
from onnx_bisect.jobs.bump.ort_files import Filter
from onnx_bisect.jobs.bump.suites import Suite
from onnx_bisect.workspace import Workspace

MATCH_SECONDS = 20


def match_filters(
    workspace: Workspace, filters: Sequence[Filter], suite: Suite, opset: int
) -> dict[Filter, list[str] | None]:
    """The backend tests, with their device, that each entry names. None for another opset's."""
    names = [f"{name}_{device}" for name in sorted(suite.names) for device in ("cpu", "cuda")]
    patterns = [
        text for f in filters for text in (f.pattern, f"^(?:{f.opset})" if f.opset else "^o")
    ]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        request = scripts.request_file(
            folder, {"patterns": patterns, "names": [f"opset{opset}", *names]}
        )
        finished = scripts.start(
            workspace,
            "match_names",
            request,
            folder / "matches",
            folder=folder,
            seconds=MATCH_SECONDS,
        )
        if finished.timed_out:
            raise BadInput(
                f"The filter file's patterns took over {MATCH_SECONDS} s to match. Look for a "
                "repetition inside another, such as (.*)*."
            )
        scripts.ensure(finished, "match the filter file's patterns")
        matches = json.loads((folder / "matches").read_text())
    return {
        each: [name for name in tests if name != f"opset{opset}"]
        if f"opset{opset}" in opsets
        else None
        for each, tests, opsets in zip(filters, matches[::2], matches[1::2], strict=True)
    }
