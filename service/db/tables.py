"""Everything that the service knows. Change it together with a migration in migrations/."""

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import JSON, ForeignKey, Index, MetaData, UniqueConstraint, false
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from service.columns import AnyText, Moment, Serial, utc_now

JobState = Literal["queued", "running", "done", "failed", "cancelled"]
ACTIVE: tuple[JobState, ...] = ("queued", "running")
# `idle`: work done ahead of need, which gives way to any other.
Origin = Literal["request", "follow-up", "watch", "idle"]
Queue = Literal["plan", "quick", "build", "runtime"]
QUEUES: tuple[Queue, ...] = ("plan", "quick", "build", "runtime")
# `clear`: the branch was never seen to lack the fix. `closed`: it lacked it, and now passes.
Decision = Literal["open", "closed", "dismissed", "clear"]
# `skipped`: no webhook was set at the time. `withdrawn`: its finding was retracted first.
NoticeState = Literal["pending", "sent", "failed", "skipped", "withdrawn"]
# Each includes those before it.
Scope = Literal["read", "write", "script"]
CorrectionKind = Literal["retracted", "restored"]
# Why a candidate awaits a digest: a branch's first audit found it, or a later one.
Untold = Literal["first", "later"]
EventKind = Literal["state", "progress", "step"]
Json = dict[str, Any]


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )
    type_annotation_map = {  # noqa: RUF012
        int: Serial,
        str: AnyText,
        Literal: AnyText,
        datetime: Moment,
        Json: JSON(none_as_null=True),
        list[Json]: JSON,
    }


class ReproRow(Base):
    """A model. `id` is the engine's, and its folder is in the shared store."""

    __tablename__ = "repros"

    number: Mapped[int] = mapped_column(primary_key=True)
    id: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    # repro.Facts
    facts: Mapped[Json]
    # Made by a job (a reduced model, a workaround), not sent by anyone.
    derived: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class ReproOperator(Base):
    __tablename__ = "repro_operators"

    # In lower case, for searching.
    operator: Mapped[str] = mapped_column(primary_key=True)
    repro_id: Mapped[str] = mapped_column(ForeignKey("repros.id"), primary_key=True)


class Upload(Base):
    """Files as they came. They are in the shared store, under uploads/SHA256."""

    __tablename__ = "uploads"

    id: Mapped[str] = mapped_column(primary_key=True)
    repro_id: Mapped[str] = mapped_column(ForeignKey("repros.id"), index=True)
    name: Mapped[str]
    sha256: Mapped[str]
    size: Mapped[int]
    inputs_name: Mapped[str | None]
    inputs_sha256: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class JobRow(Base):
    """A job. Whoever changes it or its events, or adds or ends a step, locks this row first."""

    __tablename__ = "jobs"
    __table_args__ = (
        Index(None, "state", "id"),
        Index(None, "kind", "id"),
        Index(None, "kind", "state", "id"),
        Index(None, "repro_id", "id"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    # A digest of what was asked: the same request twice is one job.
    key: Mapped[str] = mapped_column(unique=True)
    kind: Mapped[str]
    repro_id: Mapped[str | None] = mapped_column(ForeignKey("repros.id"))
    options: Mapped[Json]
    origin: Mapped[Origin]
    # Steps of lower numbers start first.
    priority: Mapped[int] = mapped_column(default=0)
    state: Mapped[JobState] = mapped_column(default="queued")
    # search.evidence.Progress
    progress: Mapped[Json] = mapped_column(default=dict)
    # The kind's Report. It stays while the job is planned again, unless it was marked as wrong.
    report: Mapped[Json | None]
    headline: Mapped[str] = mapped_column(default="")
    error: Mapped[str | None]
    exit_status: Mapped[int | None]
    # For a backports job that follows a search: that search's finding.
    finding_id: Mapped[int | None] = mapped_column(index=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    queued_at: Mapped[datetime] = mapped_column(default=utc_now)
    finished_at: Mapped[datetime | None]
    # When it was last asked for again. Its answer must hold for all that had landed by then.
    asked_again_at: Mapped[datetime | None]
    # The events before this one tell of earlier answers.
    first_event: Mapped[int] = mapped_column(server_default="0")
    # An earlier version planned it last, on runs that this one does not trust.
    outdated: Mapped[bool] = mapped_column(server_default=false())

    repro: Mapped[ReproRow | None] = relationship(lazy="selectin")


class StepRow(Base):
    """One task's work: a replay of the job's plan, or runs and the build that they need."""

    __tablename__ = "steps"
    __table_args__ = (Index(None, "job_id", "id"), Index(None, "state", "queue", "priority", "id"))

    id: Mapped[int] = mapped_column(primary_key=True)
    job_id: Mapped[int] = mapped_column(ForeignKey("jobs.id"))
    queue: Mapped[Queue]
    priority: Mapped[int]
    state: Mapped[JobState] = mapped_column(default="queued")
    label: Mapped[str]
    # Target.identity, and the RunRequests on it. None and empty for a planning step. A quick step
    # may have requests on more targets than this first one.
    target: Mapped[str | None]
    requests: Mapped[list[Json]] = mapped_column(default=list)
    # The target, while this step may be building it. Unique, so no one else does.
    building: Mapped[str | None] = mapped_column(unique=True)
    # How often it was claimed, not counting the times that a worker gave it back.
    attempts: Mapped[int] = mapped_column(default=0)
    worker: Mapped[str | None]
    # A secret of the one who claimed the step, without which no result is accepted.
    lease: Mapped[str | None]
    # Running: when the lease ends. Queued: when it may be tried again.
    due_at: Mapped[datetime]
    error: Mapped[str | None]
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]


class Build(Base):
    __tablename__ = "builds"

    id: Mapped[int] = mapped_column(primary_key=True)
    identity: Mapped[str] = mapped_column(unique=True)
    # core.observation.Target, and the parts of it that lists show.
    target: Mapped[Json]
    kind: Mapped[str]
    label: Mapped[str]
    outcome: Mapped[Literal["built", "unbuildable"]] = mapped_column(index=True)
    error: Mapped[str | None]
    # Bytes that it takes; 0 once it has been removed to make room.
    size: Mapped[int]
    seconds: Mapped[float]
    # Later steps that used it instead of compiling.
    hits: Mapped[int] = mapped_column(default=0)
    worker: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    used_at: Mapped[datetime] = mapped_column(default=utc_now)


class ObservationRow(Base):
    """The result of one run. It is never changed or deleted, though its log may be."""

    __tablename__ = "observations"

    # RunRequest.key
    key: Mapped[str] = mapped_column(primary_key=True)
    repro_id: Mapped[str]
    action: Mapped[str]
    target: Mapped[str]
    label: Mapped[str]
    outcome: Mapped[str]
    request: Mapped[Json] = mapped_column(deferred=True)
    # core.observation.Observation. Read it with observations.load, which brings a long log back.
    data: Mapped[Json]
    log_in_store: Mapped[bool] = mapped_column(default=False)
    # When that long log was stored. None once it has been removed for its age.
    log_stored_at: Mapped[datetime | None] = mapped_column(index=True)
    worker: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)

    retraction: Mapped["Retraction | None"] = relationship(lazy="joined")

    @property
    def log_was_removed(self) -> bool:
        return self.log_in_store and self.log_stored_at is None


class Retraction(Base):
    """A run that is marked as wrong now. `Correction` has the history."""

    __tablename__ = "retractions"

    key: Mapped[str] = mapped_column(ForeignKey("observations.key"), primary_key=True)
    reason: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class JobRun(Base):
    """A run that a job asked for or relied on. Its observation may be yet to come."""

    __tablename__ = "job_runs"
    __table_args__ = (UniqueConstraint("key", "job_id"), Index(None, "job_id", "id"))

    id: Mapped[int] = mapped_column(primary_key=True)
    job_id: Mapped[int] = mapped_column(ForeignKey("jobs.id"))
    key: Mapped[str]


class FindingRow(Base):
    """The answer of a search. A different answer from the same job is a new row."""

    __tablename__ = "findings"
    __table_args__ = (Index(None, "current", "status", "id"), Index(None, "current", "id"))

    id: Mapped[int] = mapped_column(primary_key=True)
    job_id: Mapped[int] = mapped_column(ForeignKey("jobs.id"), index=True)
    repro_id: Mapped[str] = mapped_column(ForeignKey("repros.id"), index=True)
    # Which failure this is about: a digest of repro, action, expectations, signature and window.
    topic: Mapped[str] = mapped_column(index=True)
    # The topic's best answer, and not retracted.
    current: Mapped[bool] = mapped_column(default=True)
    status: Mapped[str]
    owner: Mapped[str | None]
    headline: Mapped[str]
    signature: Mapped[str | None]
    fix_commit: Mapped[str | None] = mapped_column(index=True)
    # The first passing commit; a version where the history is `published`.
    after_fix: Mapped[str | None] = mapped_column(index=True)
    confirmed: Mapped[bool]
    # For searching: each release that has this failure, as in "onnx:1.14.0 ort:1.15.0 ".
    affected: Mapped[str] = mapped_column(server_default="")
    # investigate.findings.Finding and find_report.FindReport
    data: Mapped[Json] = mapped_column(deferred=True)
    report: Mapped[Json] = mapped_column(deferred=True)
    retracted_because: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)

    repro: Mapped[ReproRow] = relationship(lazy="selectin")


class Correction(Base):
    """A run or a finding was marked as wrong, or that was undone. Never changed or deleted."""

    __tablename__ = "corrections"

    id: Mapped[int] = mapped_column(primary_key=True)
    # One of these two is set.
    run: Mapped[str | None] = mapped_column(ForeignKey("observations.key"), index=True)
    finding_id: Mapped[int | None] = mapped_column(ForeignKey("findings.id"), index=True)
    kind: Mapped[CorrectionKind]
    reason: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class Candidate(Base):
    """Where one branch stands with one fix."""

    __tablename__ = "candidates"
    __table_args__ = (
        UniqueConstraint("topic", "branch"),
        Index(None, "decision", "id"),
        Index(None, "branch", "id"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    topic: Mapped[str]
    # One of these two is set: the repro that shows the fault, or the kind that an audit gave it.
    repro_id: Mapped[str | None] = mapped_column(ForeignKey("repros.id"), index=True)
    kind: Mapped[str | None]
    # None for an audit's, and where the fix was named by hand and no search has answered.
    finding_id: Mapped[int | None] = mapped_column(ForeignKey("findings.id"), index=True)
    # The backports or audit job that last judged it. Its report has the files.
    job_id: Mapped[int] = mapped_column(ForeignKey("jobs.id"), index=True)
    # A release line ("1.17") for each of its releases, tags and branches; any other REF as it is.
    branch: Mapped[str]
    state: Mapped[str]
    decision: Mapped[Decision]
    # Why it was closed, dismissed or opened again.
    reason: Mapped[str | None]
    # The branch's entry in the backports report, or a results.audited.Lack.
    detail: Mapped[Json]
    untold: Mapped[Untold | None] = mapped_column(index=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    updated_at: Mapped[datetime] = mapped_column(default=utc_now)

    repro: Mapped[ReproRow | None] = relationship(lazy="selectin")
    finding: Mapped[FindingRow | None] = relationship(lazy="selectin")


class Event(Base):
    __tablename__ = "events"
    __table_args__ = (Index(None, "job_id", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    job_id: Mapped[int] = mapped_column(ForeignKey("jobs.id"))
    kind: Mapped[EventKind]
    message: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)


class Notice(Base):
    """The outbox: a Slack message, written in the transaction that made the news."""

    __tablename__ = "notices"
    __table_args__ = (Index(None, "state", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    # A digest of the news, so that it is told once.
    key: Mapped[str] = mapped_column(unique=True)
    # None for the news of audits.
    finding_id: Mapped[int | None] = mapped_column(ForeignKey("findings.id"), index=True)
    payload: Mapped[Json]
    state: Mapped[NoticeState] = mapped_column(default="pending")
    attempts: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime]
    error: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    sent_at: Mapped[datetime | None]


class Token(Base):
    __tablename__ = "tokens"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(unique=True)
    sha256: Mapped[str] = mapped_column(unique=True)
    scope: Mapped[Scope]
    created_at: Mapped[datetime] = mapped_column(default=utc_now)
    revoked_at: Mapped[datetime | None]


class WorkerRow(Base):
    """One worker's slots on one queue."""

    __tablename__ = "workers"

    name: Mapped[str] = mapped_column(primary_key=True)
    queue: Mapped[Queue] = mapped_column(primary_key=True)
    slots: Mapped[int]
    seen_at: Mapped[datetime]


class Timer(Base):
    """Something that one worker of the fleet does now and then, and what it saw last time."""

    __tablename__ = "timers"

    name: Mapped[str] = mapped_column(primary_key=True)
    due_at: Mapped[datetime]
    memo: Mapped[Json] = mapped_column(default=dict)
