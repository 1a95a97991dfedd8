"""Where the command line keeps observations and findings: a file each, under HOME."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from onnx_bisect.core.observation import Observation
from onnx_bisect.core.records import Damaged, read_cached, read_record, write_record
from onnx_bisect.investigate.cases.stored import Edits
from onnx_bisect.investigate.findings import Finding, replaces, standing

log = logging.getLogger(__name__)

LOST_FINDING = "It held what `find` found for a model. Run that `find` again, or delete the file."
LOST_EDITS = "It held what `repros add` or `remove` did for a repro. Delete it, and do that again."


class Journal:
    def __init__(self, home: Path) -> None:
        self._observations = home / "observations"
        self._findings = home / "findings"
        self._edits = home / "stored"
        self._read: dict[str, Observation] = {}

    def lookup(self, keys: Sequence[str]) -> dict[str, Observation]:
        for key in keys:
            if key not in self._read and (seen := _observation(self._observations / f"{key}.json")):
                self._read[key] = seen
        return {key: self._read[key] for key in keys if key in self._read}

    def record(self, key: str, seen: Observation) -> None:
        write_record(self._observations / f"{key}.json", seen.model_dump_json())

    def findings(self, skip_damaged: bool = False) -> list[Finding]:
        """Raises Damaged: a job that checks every stored repro must not pass one over."""
        return standing(self._every_finding(skip_damaged))

    def keep(self, finding: Finding, releases_only: bool) -> None:
        known = self._every_finding(skip_damaged=True)
        if replaces((each for each in known if each.topic == finding.topic), releases_only):
            write_record(self._findings / f"{finding.topic}.json", finding.model_dump_json())

    def edits(self) -> list[Edits]:
        files = sorted(self._edits.glob("*.json"))
        return [read_record(file, Edits.model_validate_json, LOST_EDITS) for file in files]

    def write_edits(self, edits: Edits) -> None:
        write_record(self._edits / f"{edits.repro}.json", edits.model_dump_json())

    def damaged_observations(self) -> list[Path]:
        return [file for file in self._observations.glob("*.json") if not _observation(file)]

    def _every_finding(self, skip_damaged: bool) -> Iterator[Finding]:
        for file in sorted(self._findings.glob("*.json"), key=lambda file: file.stat().st_mtime_ns):
            try:
                yield read_record(file, Finding.model_validate_json, LOST_FINDING)
            except Damaged as error:
                if not skip_damaged:
                    raise
                log.warning("%s", error)


def _observation(file: Path) -> Observation | None:
    """None for a damaged one too, so that its run is made again."""
    return read_cached(file, Observation.model_validate_json)
