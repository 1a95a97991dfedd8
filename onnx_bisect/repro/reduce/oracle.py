"""The reducer's side of a trial: write candidates out, and wait to hear which still fail."""

import hashlib
import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from onnx_bisect.repro.reduce import values
from onnx_bisect.repro.reduce.candidate import Candidate
from onnx_bisect.repro.reduce.channel import ASKS, REPLIES, trial_folder
from onnx_bisect.repro.repro import MODEL_FILE


def write(candidate: Candidate, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / MODEL_FILE).write_bytes(candidate.model.SerializeToString())
    values.write_data_set(candidate.model.graph, candidate.feeds or {}, folder / "test_data_set_0")


class PipeOracle:
    def __init__(self) -> None:
        self._asks = Path(ASKS).open("w")  # noqa: SIM115 (open until the process ends)
        self._replies = Path(REPLIES).open()  # noqa: SIM115
        # The last round tries again what the round before it could not do without.
        self._known: dict[bytes, bool] = {}

    @property
    def trials(self) -> int:
        return len(self._known)

    def __call__(self, candidates: Sequence[Candidate]) -> int | None:
        keys: list[bytes] = []
        new: dict[bytes, Candidate] = {}
        for candidate in candidates:
            write(candidate, folder := Path(trial_folder(len(new))))
            keys.append(key := _content(folder))
            if self._known.get(key):
                break
            if key not in self._known:
                new[key] = candidate
        if new:
            print(json.dumps([each.renamed for each in new.values()]), file=self._asks, flush=True)
            if (held := json.loads(self._replies.readline() or "null")) is None:
                sys.exit("The runner has stopped.")
            self._known |= zip(new, held, strict=True)
        return next((position for position, key in enumerate(keys) if self._known[key]), None)


def _content(folder: Path) -> bytes:
    hasher = hashlib.sha256()
    for file in sorted(folder.rglob("*.*")):
        hasher.update(file.name.encode())
        hasher.update(file.read_bytes())
    return hasher.digest()
