"""The pages that look across repros: home, release readiness and builds."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from examples import EXAMPLES
from service.api.common import Filter, Paging, Reading, TheService
from service.automation import readiness
from service.dashboard.forms import Form
from service.dashboard.rendering import page
from service.db import queries
from service.results.lines import line_of

router = APIRouter()

SHORT = queries.Paging(10)


@router.get("/")
def home(request: Request, session: Reading) -> Response:
    return page(
        request,
        "home.html",
        candidates=queries.candidates(session, decision="open"),
        running=queries.jobs(session, SHORT, state="active"),
        failed=queries.jobs(session, queries.Paging(3), state="failed").items,
        findings=queries.findings(session, SHORT).items,
        retracted=queries.retracted_findings(session, queries.Paging(5)).items,
        repros=queries.repros(session, SHORT).items,
        workers=queries.workers(session),
        queues=queries.queues(session),
        examples=EXAMPLES,
    )


@router.get("/readiness")
def release_readiness(request: Request, session: Reading, branch: Filter = None) -> Response:
    known = queries.branches(session)
    name = (branch or "").strip() or max(known, key=lambda each: known[each], default="")
    standings = readiness.standings(session, name)
    links = {each: (readiness_url(each), count) for each, count in sorted(known.items())}
    # A name that does not exist fails every job in the same way.
    audited = readiness.audited(session, name)
    refusals = [Form.of_job(each.job).take("branches") for each in standings]
    refusals.append(Form.of_job(audited.job).take("branch"))
    return page(
        request,
        "readiness.html",
        branch=name,
        branches=links,
        line=line_of(name),
        standings=standings,
        audited=audited,
        unknown_branch=next(filter(None, refusals), None),
    )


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
