"""Where the command line keeps observations and findings: a file each, under HOME."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from onnx_bisect.job import Finding
from onnx_bisect.run.observation import Observation
from onnx_bisect.values import Value


class Journal:
    def __init__(self, home: Path) -> None:
        self._observations = home / "observations"
        self._findings = home / "findings"
        self._read: dict[str, Observation] = {}

    def lookup(self, keys: Sequence[str]) -> dict[str, Observation]:
        for key in keys:
            if key not in self._read and (file := self._observations / f"{key}.json").exists():
                self._read[key] = Observation.model_validate_json(file.read_bytes())
        return {key: self._read[key] for key in keys if key in self._read}

    def record(self, key: str, seen: Observation) -> None:
        _write(self._observations / f"{key}.json", seen)

    def findings(self) -> list[Finding]:
        files = sorted(self._findings.glob("*.json"))
        return [Finding.model_validate_json(file.read_bytes()) for file in files]

    def keep(self, finding: Finding) -> None:
        _write(self._findings / f"{finding.repro}.json", finding)


def _write(file: Path, value: Value) -> None:
    """Whole or not at all, even if the machine stops."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=file.parent, delete=False) as draft:
        draft.write(value.model_dump_json())
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(file)
