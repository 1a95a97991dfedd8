"""The page of all failures: each signature against the releases of ONNX and of ONNX Runtime."""

from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from packaging.version import Version

from onnx_bisect.find_report import FindReport
from onnx_bisect.search.evidence import Point
from service.api.common import Filter, Paging, Reading
from service.dashboard.rendering import page
from service.db import queries
from service.db.tables import FindingRow

router = APIRouter()

NO_SIGNATURE = "no signature"


@dataclass(frozen=True)
class Cell:
    point: Point
    # The search that gave this verdict.
    job_id: int


class Row:
    """The models that fail with one signature. A release fails if any of them fails on it."""

    def __init__(self) -> None:
        self.findings: list[FindingRow] = []
        self.cells: dict[str, Cell] = {}

    def add(self, finding: FindingRow, points: tuple[Point, ...]) -> None:
        self.findings.append(finding)
        for point in points:
            if point.verdict == "same" or point.label not in self.cells:
                self.cells[point.label] = Cell(point, finding.job_id)

    @property
    def in_brief(self) -> list[Cell]:
        """For a narrow screen: the releases that fail, and the one that ends each stretch."""
        cells = [self.cells[version] for version in sorted(self.cells, key=Version)]
        fails = [cell.point.verdict == "same" for cell in cells]
        return [cell for at, cell in enumerate(cells) if any(fails[max(at - 1, 0) : at + 1])]


@dataclass(frozen=True)
class Table:
    project: str
    # By signature.
    rows: dict[str, Row]

    @property
    def versions(self) -> list[str]:
        return sorted({version for row in self.rows.values() for version in row.cells}, key=Version)


@router.get("/crashes")
def crashes(request: Request, session: Reading, paging: Paging, q: Filter = None) -> Response:
    query = (q or "").strip()
    found = queries.findings(session, paging, search=query, with_reports=True)
    return page(
        request,
        "crashes.html",
        query=query,
        tables=_tables(found.items),
        older=found.next and "/crashes?" + urlencode({"q": query, "before": found.next}),
    )


def _tables(findings: list[FindingRow]) -> list[Table]:
    onnx, runtime = Table("ONNX", defaultdict(Row)), Table("ONNX Runtime", defaultdict(Row))
    for finding in findings:
        answer = FindReport.model_validate(finding.report).result.answer
        signature = finding.signature or NO_SIGNATURE
        if answer.runtime.points:
            runtime.rows[signature].add(finding, answer.runtime.points)
        if answer.onnx.points or not answer.runtime.points:
            onnx.rows[signature].add(finding, answer.onnx.points)
    return [table for table in (onnx, runtime) if table.rows]
