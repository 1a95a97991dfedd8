"""Jobs that are asked again, corrections with a history, logs that expire, one pick a line."""

import re
from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from service.columns import Serial

revision = "0002"
down_revision = "0001"

MOMENT = sa.DateTime(timezone=True)
LINE_NAME = re.compile(r"(rel-|v)?(\d+\.\d+)(?:\.(\d+)(?:rc(\d+))?)?", re.ASCII)


def upgrade() -> None:
    op.add_column("jobs", sa.Column("asked_again_at", MOMENT, nullable=True))
    op.add_column("jobs", sa.Column("first_event", Serial, nullable=False, server_default="0"))
    op.add_column(
        "jobs", sa.Column("outdated", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    # Runs and builds have new keys, since some of the earlier results were false.
    op.execute("UPDATE jobs SET outdated = TRUE")
    op.add_column("observations", sa.Column("log_stored_at", MOMENT, nullable=True))
    op.execute("UPDATE observations SET log_stored_at = created_at WHERE log_in_store")
    op.create_index("ix_observations_log_stored_at", "observations", ["log_stored_at"])
    _record_corrections()
    _merge_picks()


def _record_corrections() -> None:
    op.create_table(
        "corrections",
        sa.Column("id", Serial, nullable=False),
        sa.Column("run", sa.Text(), nullable=True),
        sa.Column("finding_id", Serial, nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["run"], ["observations.key"], name="fk_corrections_run"),
        sa.ForeignKeyConstraint(["finding_id"], ["findings.id"], name="fk_corrections_finding_id"),
        sa.PrimaryKeyConstraint("id", name="pk_corrections"),
    )
    op.create_index("ix_corrections_run", "corrections", ["run"])
    op.create_index("ix_corrections_finding_id", "corrections", ["finding_id"])
    op.execute(
        "INSERT INTO corrections (run, kind, reason, created_at) "
        "SELECT key, 'retracted', reason, created_at FROM retractions ORDER BY created_at"
    )
    # When a finding was retracted was kept only where that restarted its job.
    op.execute(
        "INSERT INTO corrections (finding_id, kind, reason, created_at) "
        "SELECT id, 'retracted', retracted_because, COALESCE(("
        "  SELECT MAX(events.created_at) FROM events WHERE events.job_id = findings.job_id"
        "  AND message = 'The answer was marked as wrong: ' || retracted_because"
        "), created_at) FROM findings WHERE retracted_because IS NOT NULL ORDER BY id"
    )


def _merge_picks() -> None:
    """Keep one pick for 1.17, 1.17.0 and v1.17.0: the furthest along, with any dismissal."""
    picks = sa.table("candidates", *map(sa.column, ("id", "topic", "branch", "decision", "reason")))
    connection = op.get_bind()
    by_line = defaultdict(list)
    for pick in connection.execute(sa.select(picks).order_by(picks.c.id)).all():
        if name := LINE_NAME.fullmatch(pick.branch):
            by_line[pick.topic, name[2]].append((_reach(name), pick))
    for (_, line), found in by_line.items():
        kept = max(found, key=lambda each: each[0])[1]
        others = [pick for _, pick in found if pick is not kept]
        changes = {"branch": line}
        dismissed = next((pick for pick in others if pick.decision == "dismissed"), None)
        if dismissed and kept.decision == "open":
            changes |= {"decision": "dismissed", "reason": dismissed.reason}
        connection.execute(picks.delete().where(picks.c.id.in_([pick.id for pick in others])))
        connection.execute(picks.update().where(picks.c.id == kept.id).values(changes))


def _reach(name: re.Match[str]) -> tuple[bool, int, bool, int, bool]:
    prefix, _, patch, candidate = name.groups()
    return patch is None, int(patch or 0), candidate is None, int(candidate or 0), prefix == "rel-"
