"""The records that the API returns."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal, Self, Union

from pydantic import BeforeValidator, Field
from sqlalchemy.orm import Session

from onnx_bisect.core.observation import Observation
from onnx_bisect.find_report import FindReport
from onnx_bisect.investigate.job import Report
from onnx_bisect.kinds import KINDS
from onnx_bisect.repro.repro import Facts
from onnx_bisect.search.evidence import Progress
from service.api.common import Out
from service.db import queries
from service.db.tables import (
    CorrectionKind,
    Decision,
    JobRow,
    JobState,
    Json,
    NoticeState,
    Origin,
    Queue,
)
from service.queue import jobs

if TYPE_CHECKING:
    AnyReport = Report
else:
    AnyReport = Union[tuple(kind.report for kind in KINDS.values())]  # noqa: UP007


class ReproOut(Out):
    id: str
    name: str
    facts: Facts
    derived: bool = Field(description="Made by a job, such as a reduced model.")
    created_at: datetime


class UploadOut(Out):
    id: str
    name: str
    sha256: str
    size: int
    inputs_name: str | None
    created_at: datetime


class ReproDetail(ReproOut):
    uploads: list[UploadOut]


class StepOut(Out):
    id: int
    job_id: int
    queue: Queue
    state: JobState
    label: str
    target: str | None = Field(description="The identity of the wheel or build; null for a plan.")
    attempts: int
    worker: str | None
    error: str | None
    started_at: datetime | None
    finished_at: datetime | None


class JobOut(Out):
    id: int
    kind: str
    repro_id: str | None
    options: Json
    origin: Origin
    state: JobState
    headline: str
    error: str | None
    exit_status: int | None = Field(description="What the command line would exit with.")
    created_at: datetime
    finished_at: datetime | None


class JobDetail(JobOut):
    progress: Progress
    report: AnyReport | None = Field(description="What the command prints with `--json`.")
    files: list[str] = Field(description="Each can be fetched from `/jobs/{id}/files/{name}`.")
    steps: list[StepOut] = Field(description="The newest 50. `/jobs/{id}/steps` has them all.")

    @classmethod
    def of(cls, session: Session, job: JobRow) -> Self:
        report = jobs.report_of(job)
        return cls(
            **dict(JobOut.model_validate(job)),
            progress=Progress.model_validate(job.progress),
            report=report,
            files=sorted(report.files()) if report else [],
            steps=[StepOut.model_validate(step) for step in queries.steps(session, job.id).items],
        )


class Submission(Out):
    repro: ReproOut
    job: JobOut | None
    created: bool = Field(description="False where the same job had been asked for before.")


class RetractionOut(Out):
    reason: str
    created_at: datetime


class CorrectionOut(Out):
    kind: CorrectionKind
    reason: str
    created_at: datetime


class ObservationOut(Out):
    key: str
    repro_id: str
    action: str
    target: str
    label: str
    outcome: str
    worker: str
    retraction: RetractionOut | None
    created_at: datetime


class ObservationDetail(ObservationOut):
    observation: Observation
    corrections: list[CorrectionOut] = Field(description="Oldest first.")


class Replanned(Out):
    jobs: list[int] = Field(description="The jobs that are planned again.")


class NoticeOut(Out):
    id: int
    finding_id: Annotated[int, BeforeValidator(lambda given: given or 0)] = Field(
        description="0 for the news of audits."
    )
    state: NoticeState
    attempts: int
    error: str | None
    payload: Json
    created_at: datetime
    sent_at: datetime | None


class CandidateOut(Out):
    id: int
    repro_id: Annotated[str, BeforeValidator(lambda given: given or "")] = Field(
        description="Empty where an audit found it."
    )
    kind: str | None = Field(description="Where an audit found it: the kind of the fault.")
    finding_id: int | None
    job_id: int
    branch: str
    state: str
    decision: Decision
    reason: str | None
    updated_at: datetime


class CandidateDetail(CandidateOut):
    detail: Json = Field(
        description="The branch's entry in the job's report. For an audit, `fix` is its entry."
    )


class FindingOut(Out):
    id: int
    job_id: int
    repro_id: str
    current: bool
    status: str
    owner: str | None
    headline: str
    signature: str | None
    fix_commit: str | None
    after_fix: str | None
    confirmed: bool
    retracted_because: str | None
    created_at: datetime


class FindingDetail(FindingOut):
    report: FindReport
    candidates: list[CandidateOut]
    notices: list[NoticeOut]
    corrections: list[CorrectionOut] = Field(description="Oldest first.")


class BuildOut(Out):
    identity: str
    kind: str
    label: str
    outcome: Literal["built", "unbuildable"]
    error: str | None
    size: int
    seconds: float
    hits: int
    worker: str
    created_at: datetime


class WorkerOut(Out):
    name: str
    slots: dict[Queue, int]
    running: list[StepOut]
    seen_at: datetime


class QueueOut(Out):
    queue: Queue
    slots: int
    queued: int
    running: int


class Fleet(Out):
    workers: list[WorkerOut]
    queues: list[QueueOut]


class WatchOut(Out):
    enabled: bool
    due_at: datetime | None
    looked_at: datetime | None = None
    main: str | None = None
    branches: dict[str, str] = Field({}, description="The newest commit of each release line.")
    releases: dict[str, list[str]] = Field({}, description="The newest of each package.")
    error: str | None = None
