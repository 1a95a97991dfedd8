"""The first schema."""

import sqlalchemy as sa
from alembic import op

from service.columns import Serial

revision = "0001"
down_revision = None

MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "builds",
        sa.Column("id", Serial, nullable=False),
        sa.Column("identity", sa.Text(), nullable=False),
        sa.Column("target", sa.JSON(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("size", Serial, nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.Column("hits", Serial, nullable=False),
        sa.Column("worker", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("used_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_builds"),
        sa.UniqueConstraint("identity", name="uq_builds_identity"),
    )
    op.create_index("ix_builds_outcome", "builds", ["outcome"])

    op.create_table(
        "observations",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("repro_id", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("request", sa.JSON(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("log_in_store", sa.Boolean(), nullable=False),
        sa.Column("worker", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_observations"),
    )
    op.create_table(
        "repros",
        sa.Column("number", Serial, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("facts", sa.JSON(), nullable=False),
        sa.Column("derived", sa.Boolean(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_repros"),
        sa.UniqueConstraint("id", name="uq_repros_id"),
    )
    op.create_table(
        "timers",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("due_at", MOMENT, nullable=False),
        sa.Column("memo", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_timers"),
    )
    op.create_table(
        "tokens",
        sa.Column("id", Serial, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("scope", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("revoked_at", MOMENT, nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_tokens"),
        sa.UniqueConstraint("name", name="uq_tokens_name"),
        sa.UniqueConstraint("sha256", name="uq_tokens_sha256"),
    )
    op.create_table(
        "workers",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("queue", sa.Text(), nullable=False),
        sa.Column("slots", Serial, nullable=False),
        sa.Column("seen_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("name", "queue", name="pk_workers"),
    )
    op.create_table(
        "jobs",
        sa.Column("id", Serial, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("repro_id", sa.Text(), nullable=True),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("priority", Serial, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("progress", sa.JSON(), nullable=False),
        sa.Column("report", sa.JSON(), nullable=True),
        sa.Column("headline", sa.Text(), nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("exit_status", Serial, nullable=True),
        sa.Column("finding_id", Serial, nullable=True),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("queued_at", MOMENT, nullable=False),
        sa.Column("finished_at", MOMENT, nullable=True),
        sa.ForeignKeyConstraint(["repro_id"], ["repros.id"], name="fk_jobs_repro_id"),
        sa.PrimaryKeyConstraint("id", name="pk_jobs"),
        sa.UniqueConstraint("key", name="uq_jobs_key"),
    )
    op.create_index("ix_jobs_finding_id", "jobs", ["finding_id"])
    op.create_index("ix_jobs_kind_id", "jobs", ["kind", "id"])
    op.create_index("ix_jobs_kind_state_id", "jobs", ["kind", "state", "id"])
    op.create_index("ix_jobs_repro_id_id", "jobs", ["repro_id", "id"])
    op.create_index("ix_jobs_state_id", "jobs", ["state", "id"])

    op.create_table(
        "repro_operators",
        sa.Column("operator", sa.Text(), nullable=False),
        sa.Column("repro_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["repro_id"], ["repros.id"], name="fk_repro_operators_repro_id"),
        sa.PrimaryKeyConstraint("operator", "repro_id", name="pk_repro_operators"),
    )
    op.create_table(
        "retractions",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["key"], ["observations.key"], name="fk_retractions_key"),
        sa.PrimaryKeyConstraint("key", name="pk_retractions"),
    )
    op.create_table(
        "uploads",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("repro_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("size", Serial, nullable=False),
        sa.Column("inputs_name", sa.Text(), nullable=True),
        sa.Column("inputs_sha256", sa.Text(), nullable=True),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["repro_id"], ["repros.id"], name="fk_uploads_repro_id"),
        sa.PrimaryKeyConstraint("id", name="pk_uploads"),
    )
    op.create_index("ix_uploads_repro_id", "uploads", ["repro_id"])

    op.create_table(
        "events",
        sa.Column("id", Serial, nullable=False),
        sa.Column("job_id", Serial, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["job_id"], ["jobs.id"], name="fk_events_job_id"),
        sa.PrimaryKeyConstraint("id", name="pk_events"),
    )
    op.create_index("ix_events_job_id_id", "events", ["job_id", "id"])

    op.create_table(
        "findings",
        sa.Column("id", Serial, nullable=False),
        sa.Column("job_id", Serial, nullable=False),
        sa.Column("repro_id", sa.Text(), nullable=False),
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("current", sa.Boolean(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=True),
        sa.Column("headline", sa.Text(), nullable=False),
        sa.Column("signature", sa.Text(), nullable=True),
        sa.Column("fix_commit", sa.Text(), nullable=True),
        sa.Column("after_fix", sa.Text(), nullable=True),
        sa.Column("confirmed", sa.Boolean(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("report", sa.JSON(), nullable=False),
        sa.Column("retracted_because", sa.Text(), nullable=True),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["job_id"], ["jobs.id"], name="fk_findings_job_id"),
        sa.ForeignKeyConstraint(["repro_id"], ["repros.id"], name="fk_findings_repro_id"),
        sa.PrimaryKeyConstraint("id", name="pk_findings"),
    )
    op.create_index("ix_findings_after_fix", "findings", ["after_fix"])
    op.create_index("ix_findings_current_id", "findings", ["current", "id"])
    op.create_index("ix_findings_current_status_id", "findings", ["current", "status", "id"])
    op.create_index("ix_findings_fix_commit", "findings", ["fix_commit"])
    op.create_index("ix_findings_job_id", "findings", ["job_id"])
    op.create_index("ix_findings_repro_id", "findings", ["repro_id"])
    op.create_index("ix_findings_topic", "findings", ["topic"])

    op.create_table(
        "job_runs",
        sa.Column("id", Serial, nullable=False),
        sa.Column("job_id", Serial, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["job_id"], ["jobs.id"], name="fk_job_runs_job_id"),
        sa.PrimaryKeyConstraint("id", name="pk_job_runs"),
        sa.UniqueConstraint("key", "job_id", name="uq_job_runs_key_job_id"),
    )
    op.create_index("ix_job_runs_job_id_id", "job_runs", ["job_id", "id"])

    op.create_table(
        "steps",
        sa.Column("id", Serial, nullable=False),
        sa.Column("job_id", Serial, nullable=False),
        sa.Column("queue", sa.Text(), nullable=False),
        sa.Column("priority", Serial, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=True),
        sa.Column("requests", sa.JSON(), nullable=False),
        sa.Column("building", sa.Text(), nullable=True),
        sa.Column("attempts", Serial, nullable=False),
        sa.Column("worker", sa.Text(), nullable=True),
        sa.Column("lease", sa.Text(), nullable=True),
        sa.Column("due_at", MOMENT, nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("started_at", MOMENT, nullable=True),
        sa.Column("finished_at", MOMENT, nullable=True),
        sa.ForeignKeyConstraint(["job_id"], ["jobs.id"], name="fk_steps_job_id"),
        sa.PrimaryKeyConstraint("id", name="pk_steps"),
        sa.UniqueConstraint("building", name="uq_steps_building"),
    )
    op.create_index("ix_steps_job_id_id", "steps", ["job_id", "id"])
    op.create_index(
        "ix_steps_state_queue_priority_id", "steps", ["state", "queue", "priority", "id"]
    )

    op.create_table(
        "candidates",
        sa.Column("id", Serial, nullable=False),
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("repro_id", sa.Text(), nullable=False),
        sa.Column("finding_id", Serial, nullable=True),
        sa.Column("job_id", Serial, nullable=False),
        sa.Column("branch", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("decision", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("detail", sa.JSON(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["finding_id"], ["findings.id"], name="fk_candidates_finding_id"),
        sa.ForeignKeyConstraint(["job_id"], ["jobs.id"], name="fk_candidates_job_id"),
        sa.ForeignKeyConstraint(["repro_id"], ["repros.id"], name="fk_candidates_repro_id"),
        sa.PrimaryKeyConstraint("id", name="pk_candidates"),
        sa.UniqueConstraint("topic", "branch", name="uq_candidates_topic_branch"),
    )
    op.create_index("ix_candidates_branch_id", "candidates", ["branch", "id"])
    op.create_index("ix_candidates_decision_id", "candidates", ["decision", "id"])
    op.create_index("ix_candidates_finding_id", "candidates", ["finding_id"])
    op.create_index("ix_candidates_job_id", "candidates", ["job_id"])
    op.create_index("ix_candidates_repro_id", "candidates", ["repro_id"])

    op.create_table(
        "notices",
        sa.Column("id", Serial, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("finding_id", Serial, nullable=False),
        sa.Column("payload", sa.JSON(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("attempts", Serial, nullable=False),
        sa.Column("due_at", MOMENT, nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("sent_at", MOMENT, nullable=True),
        sa.ForeignKeyConstraint(["finding_id"], ["findings.id"], name="fk_notices_finding_id"),
        sa.PrimaryKeyConstraint("id", name="pk_notices"),
        sa.UniqueConstraint("key", name="uq_notices_key"),
    )
    op.create_index("ix_notices_finding_id", "notices", ["finding_id"])
    op.create_index("ix_notices_state_id", "notices", ["state", "id"])
