"""The pages that look across repros: home, crashes, release readiness and builds."""

from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from packaging.version import Version

from examples import EXAMPLES
from onnx_bisect.find_report import FindReport
from onnx_bisect.search.evidence import Point
from service.api.common import Filter, Paging, Reading, TheService
from service.automation import readiness
from service.dashboard.rendering import page
from service.db import queries
from service.db.tables import FindingRow

router = APIRouter()

SHORT = queries.Paging(10)


@dataclass(frozen=True)
class Group:
    """The repros that fail with one signature."""

    signature: str
    findings: list[FindingRow]
    # By column: "ONNX" or "ORT", and a version.
    cells: dict[tuple[str, str], Point]


@router.get("/")
def home(request: Request, session: Reading) -> Response:
    return page(
        request,
        "home.html",
        candidates=queries.candidates(session, decision="open"),
        running=queries.jobs(session, SHORT, state="active"),
        failed=queries.jobs(session, queries.Paging(3), state="failed").items,
        findings=queries.findings(session, SHORT).items,
        repros=queries.repros(session, SHORT).items,
        workers=queries.workers(session),
        queues=queries.queues(session),
        examples=EXAMPLES,
    )


@router.get("/crashes")
def crashes(request: Request, session: Reading, paging: Paging, q: Filter = None) -> Response:
    query = (q or "").strip()
    found = queries.findings(session, paging, search=query, with_reports=True)
    by_signature = defaultdict(list)
    for finding in found.items:
        by_signature[finding.signature or "no signature"].append(finding)
    groups = [Group(name, members, _cells(members)) for name, members in by_signature.items()]
    columns = {column for group in groups for column in group.cells}
    return page(
        request,
        "crashes.html",
        query=query,
        groups=groups,
        columns=sorted(columns, key=lambda column: (column[0], Version(column[1]))),
        older=found.next and "/crashes?" + urlencode({"q": query, "before": found.next}),
    )


@router.get("/readiness")
def release_readiness(request: Request, session: Reading, branch: Filter = None) -> Response:
    known = queries.branches(session)
    name = (branch or "").strip() or max(known, key=lambda each: known[each], default="")
    standings = readiness.standings(session, name) if name else []
    links = {each: (readiness_url(each), count) for each, count in sorted(known.items())}
    return page(request, "readiness.html", branch=name, branches=links, standings=standings)


@router.get("/builds")
def builds(request: Request, session: Reading, paging: Paging, service: TheService) -> Response:
    return page(
        request,
        "builds.html",
        totals=queries.build_totals(session),
        cap=service.settings.cache_size,
        broken=queries.builds(session, outcome="unbuildable").items,
        builds=queries.builds(session, paging, outcome="built"),
    )


def readiness_url(branch: str) -> str:
    return "/readiness?" + urlencode({"branch": branch})


def _cells(findings: list[FindingRow]) -> dict[tuple[str, str], Point]:
    """Each release's result for a group. It counts as failing if any of the repros fails on it."""
    cells: dict[tuple[str, str], Point] = {}
    for finding in findings:
        answer = FindReport.model_validate(finding.report).result.answer
        for project, swept in (("ONNX", answer.onnx), ("ORT", answer.runtime)):
            for point in swept.points:
                if point.verdict == "same" or (project, point.label) not in cells:
                    cells[project, point.label] = point
    return cells
