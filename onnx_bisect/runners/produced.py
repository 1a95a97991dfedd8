"""What is known of the models that actions returned."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from onnx_bisect.core.errors import BadInput
from onnx_bisect.core.folders import is_plain_file, is_ready, lock_for, make_once
from onnx_bisect.core.observation import Produced, RunRequest
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.values import digest
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runtime.outputs import content_of
from onnx_bisect.sandbox.helpers import call

SUMMARY_FILE = "produced.json"
NO_MODEL = Produced(invalid="the action wrote no model")


def summaries(bench: Bench, request: RunRequest, models: Sequence[Path]) -> list[Produced]:
    """For results of runs like `request`. Most versions return the same bytes, read once."""
    root = bench.settings.home / "results"
    folders = {
        model: root / digest(content_of(model), request.probes)
        for model in filter(is_plain_file, models)
    }
    found: dict[Path, Produced] = {}
    if not all(map(is_ready, set(folders.values()))):
        # Another thread may be reading the same result.
        with lock_for(root / request.repro):
            found = _read(bench, {to: model for model, to in folders.items() if not is_ready(to)})
    for folder in set(folders.values()) - set(found):
        found[folder] = Produced.model_validate_json((folder / SUMMARY_FILE).read_bytes())
    return [found[folders[model]] if model in folders else NO_MODEL for model in models]


def _read(bench: Bench, models: Mapping[Path, Path]) -> dict[Path, Produced]:
    """Both mappings are by the folder that keeps the summary."""
    if not models:
        return {}
    files = list(models.values())
    try:
        with scratch_folder() as scratch:
            answer = call(
                bench.sandbox, "onnx_bisect.repro.summary", {"models": files}, scratch, files
            )
    except BadInput as failure:
        answer = {"summaries": [{"unread": str(failure)}] * len(files)}
    return {
        folder: _kept(folder, Produced.model_validate(summary))
        for folder, summary in zip(models, answer["summaries"], strict=True)
    }


def _kept(folder: Path, produced: Produced) -> Produced:
    if why := produced.unread:
        return Produced(unread=f"Our helper could not read what the action returned. {why}")
    make_once(folder, lambda to: (to / SUMMARY_FILE).write_text(produced.model_dump_json()))
    return produced
