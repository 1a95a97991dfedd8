"""Findings: what finished searches concluded, and which of them still stand."""

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.orm import Session

from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.findings import Finding, replaces, standing
from service.context import Service
from service.db.tables import FindingRow, JobRow, ReproRow

OVERRULED = (
    select(FindingRow.data)
    .where(FindingRow.repro_id == bindparam("repro"), FindingRow.retracted_because.is_not(None))
    .order_by(FindingRow.id)
)


def current(
    service: Service, repro: str | None = None, after_fix: str | None = None
) -> list[Finding]:
    """Those of all repros, of one, or of the repros that have had this fix."""
    query = select(FindingRow.data).filter_by(current=True).order_by(FindingRow.id)
    if repro:
        query = query.filter_by(repro_id=repro)
    if after_fix:
        fixed = select(FindingRow.repro_id).filter_by(after_fix=after_fix).correlate(None)
        query = query.where(FindingRow.repro_id.in_(fixed))
    with service.read() as session:
        return standing(map(Finding.model_validate, session.scalars(query)))


def overruled(connection: Connection, repro_id: str | None) -> list[Finding]:
    """The findings of a repro that are marked as wrong."""
    marked = connection.scalars(OVERRULED, {"repro": repro_id})
    return [Finding.model_validate(each) for each in marked]


def record(session: Session, job: JobRow, report: FindReport) -> FindingRow | None:
    """Store the answer of a search. Returns it where it is now the one that stands."""
    # Two jobs on one repro may end at once, and only one answer can stand.
    session.execute(select(ReproRow.id).filter_by(id=job.repro_id).with_for_update(key_share=True))
    earlier = session.scalars(select(FindingRow).filter_by(job_id=job.id)).all()
    for row in earlier:
        row.current = False
    finding = report.finding()
    if finding is None or job.repro_id is None:
        return None
    answer = {
        "topic": _topic(session, finding),
        "status": finding.status,
        "fix_commit": finding.fix_commit,
        "after_fix": finding.after_fix,
    }
    same = (row for row in earlier if all(getattr(row, k) == v for k, v in answer.items()))
    row = next(same, None) or FindingRow(job_id=job.id, repro_id=job.repro_id, **answer)
    row.owner, row.headline, row.signature = report.owner, report.headline, finding.signature
    row.confirmed, row.affected = finding.confirmed, _affected(report)
    row.data = finding.model_dump(mode="json", exclude={"failure": {"log", "executed"}})
    row.report = report.model_dump(mode="json")
    rivals = session.scalars(select(FindingRow).filter_by(topic=row.topic, current=True)).all()
    known = (Finding.model_validate(each.data) for each in rivals)
    row.current = replaces(known, job.options.get("releases_only", False)) and not _was_overruled(
        session, row
    )
    session.add(row)
    for rival in rivals if row.current else ():
        rival.current = False
    session.flush()
    return row if row.current else None


def _affected(report: FindReport) -> str:
    return "".join(
        f"{project}:{point.label} "
        for project, points in (("onnx", report.releases), ("ort", report.runtimes))
        for point in points
        if point.verdict == "same"
    )


def _topic(session: Session, finding: Finding) -> str:
    """A fix that is known keeps its topic, and with it its picks and what Slack was told.

    A later version, or a new release, may give the same failure another signature or window.
    """
    if finding.after_fix is None:
        return finding.topic
    same_fix = select(FindingRow.topic, FindingRow.data).filter_by(
        repro_id=finding.repro, after_fix=finding.after_fix
    )
    for topic, data in session.execute(same_fix.order_by(FindingRow.id)):
        known = Finding.model_validate(data)
        if (known.action, known.expect) == (finding.action, finding.expect):
            return topic
    return finding.topic


def _was_overruled(session: Session, row: FindingRow) -> bool:
    """Whether someone has marked this same answer as wrong, whichever job gave it."""
    same = select(FindingRow.id).filter_by(
        topic=row.topic, status=row.status, after_fix=row.after_fix
    )
    return session.scalar(same.where(FindingRow.retracted_because.is_not(None))) is not None
