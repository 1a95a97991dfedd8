"""Where the command line keeps observations and findings: a file each, under HOME."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from onnx_bisect.core.observation import Observation
from onnx_bisect.core.values import Value
from onnx_bisect.investigate.findings import Finding, replaces, standing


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
        return standing(self._every_finding())

    def keep(self, finding: Finding, releases_only: bool) -> None:
        rivals = (each for each in self._every_finding() if each.topic == finding.topic)
        if replaces(rivals, releases_only):
            _write(self._findings / f"{finding.topic}.json", finding)

    def _every_finding(self) -> list[Finding]:
        files = sorted(self._findings.glob("*.json"), key=lambda file: file.stat().st_mtime_ns)
        return [Finding.model_validate_json(file.read_bytes()) for file in files]


def _write(file: Path, value: Value) -> None:
    """Whole or not at all, even if the machine stops."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=file.parent, delete=False) as draft:
        draft.write(value.model_dump_json())
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(file)
