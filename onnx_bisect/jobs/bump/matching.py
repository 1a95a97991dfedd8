"""Which tests each entry of ORT's filter file names."""

import json
from collections.abc import Sequence

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.jobs.bump.ort_files import Filter
from onnx_bisect.jobs.bump.suites import Suite
from onnx_bisect.runners.node_tests import scripts
from onnx_bisect.workspace import Workspace

MATCH_SECONDS = 20


def match_filters(
    workspace: Workspace, filters: Sequence[Filter], suite: Suite, opset: int
) -> dict[Filter, list[str] | None]:
    """The backend tests, with their device, that each entry names. None for another opset's."""
    names = [f"{name}_{device}" for name in sorted(suite.names) for device in ("cpu", "cuda")]
    newest = f"opset{opset}"
    # Each entry has a pattern for tests, and one for the opset.
    patterns = [text for f in filters for text in (f.pattern, f"^(?:{f.opset or ''})")]
    with scratch_folder() as folder:
        output = folder / "matches"
        request = scripts.request_file(folder, {"patterns": patterns, "names": [newest, *names]})
        finished = scripts.start(
            workspace, "match_names", request, output, folder=folder, seconds=MATCH_SECONDS
        )
        if finished.timed_out:
            raise BadInput(
                f"The filter file's patterns took over {MATCH_SECONDS} s to match. Look for a "
                "repetition inside another, such as (.*)*."
            )
        scripts.ensure(finished, "match the filter file's patterns")
        matches = json.loads(output.read_text())
    return {
        each: [name for name in tests if name != newest] if newest in opsets else None
        for each, tests, opsets in zip(filters, matches[::2], matches[1::2], strict=True)
    }
