"""Tasks may be lost or doubled, and the database decides."""

from datetime import timedelta

import pytest
from sqlalchemy import select, update

from onnx_bisect.cli.serve import open_service
from onnx_bisect.core.errors import Cancelled
from onnx_bisect.core.observation import RunRequest, Target
from service import conclusion
from service.db import queries
from service.db.clock import NOW, InSeconds, now
from service.db.tables import StepRow, WorkerRow
from service.queue import jobs, steps


@pytest.fixture
def service(tmp_path, database_url):
    opened = open_service(home=tmp_path, database_url=database_url)
    yield opened
    opened.engine.dispose()


def queue_audit(service, branch, origin="request"):
    with service.write() as session:
        return jobs.ensure(session, "audit", None, {"branch": branch}, origin)[0]


def taken(service):
    waiting = service.broker.queues["plan"]
    return [waiting.get() for _ in range(waiting.qsize())]


def resend_later(service):
    with service.write() as session:
        session.execute(update(StepRow).filter_by(state="queued").values(due_at=InSeconds(-60)))
    steps.resend_lost(service)


def test_a_step_is_claimed_once_and_only_on_its_queue(service):
    queue_audit(service, "1.1")
    (task,) = taken(service)
    assert steps.claim(service, task.step, "build", "first") is None
    assert steps.claim(service, task.step + 1, "plan", "first") is None
    held = steps.claim(service, task.step, "plan", "first")
    assert steps.claim(service, task.step, "plan", "second") is None
    resend_later(service)
    assert taken(service) == []
    steps.give_back(service, held)
    assert taken(service) == [task]


def test_a_lost_task_is_sent_again_wherever_it_stood(service):
    for branch in ("1.1", "1.2", "1.3"):
        queue_audit(service, branch)
    resend_later(service)
    first, second, lost = taken(service)
    service.broker.send(first), service.broker.send(second)
    claimed = []
    for _ in range(2):
        resend_later(service)
        claimed += [t for t in taken(service) if steps.claim(service, t.step, "plan", "worker")]
    assert claimed == [first, second, lost]


def test_a_job_that_someone_asks_for_overtakes_idle_work(service):
    queue_audit(service, "1.1", "idle"), queue_audit(service, "1.2", "idle")
    jobs.start(service, "audit", None, {"branch": "1.2"})
    assert [(task.priority, task.step) for task in taken(service)] == [(0, 2), (3, 1), (3, 2)]


def test_nothing_is_sent_of_a_transaction_that_fails(service):
    with pytest.raises(ZeroDivisionError), service.write() as session:
        jobs.ensure(session, "audit", None, {"branch": "1.1"}, "request")
        raise ZeroDivisionError
    assert taken(service) == []


def test_a_statement_reads_the_clock_that_a_session_does(service):
    with service.read() as session:
        before = now(session)
        moment, later = session.execute(select(NOW, InSeconds(90.5))).one()
    assert before - timedelta(seconds=30) < moment < before + timedelta(seconds=30)
    assert abs(later - moment - timedelta(seconds=90.5)) < timedelta(seconds=0.4)


def test_a_claim_starts_its_own_job_and_no_other(service):
    first, second = queue_audit(service, "1.1"), queue_audit(service, "1.2")
    jobs.start(service, "audit", None, {"branch": "1.2"})
    held = steps.claim(service, taken(service)[1].step, "plan", "worker")
    with service.read() as session:
        assert queries.job(session, first.id).state == "queued"
        job = queries.job(session, second.id)
        assert [each.message for each in queries.events(session, job.id)] == ["Queued.", "Running."]
        assert (held.job, job.state) == (job.id, "running")
        assert (held.job_queued_at, held.job_asked_again_at) == (job.queued_at, job.asked_again_at)
        lease = session.get(StepRow, held.step).due_at - held.started_at
    assert round(lease.total_seconds()) == service.settings.lease_seconds


def test_a_step_of_a_cancelled_job_is_neither_renewed_nor_finished(service):
    job = queue_audit(service, "1.1")
    held = steps.claim(service, taken(service)[0].step, "plan", "worker")
    assert steps.renew(service, [held]) == {held.step: 0}
    conclusion.cancel(service, job.id)
    assert steps.renew(service, [held]) == {}
    with pytest.raises(Cancelled):
        steps.finish(service, held, "ok")
    assert taken(service) == []


def test_a_search_is_as_wide_as_the_slots_that_nothing_as_urgent_wants(service):
    job = queue_audit(service, "1.1", "follow-up")
    assert steps.width(service, job) == 1
    with service.write() as session:
        session.add(WorkerRow(name="alive", queue="build", slots=5, seen_at=now(session)))
        session.add(WorkerRow(name="gone", queue="build", slots=9, seen_at=InSeconds(-3600)))
        for state, priority in ("running", 3), ("queued", 0), ("queued", 2), ("done", 0):
            about = {"state": state, "priority": priority, "label": "", "due_at": now(session)}
            session.add(StepRow(job_id=job.id, queue="build", **about))
    assert steps.width(service, job) == 3


def test_a_job_is_planned_again_after_the_last_of_its_own_steps(service):
    job, _ = queue_audit(service, "1.1"), queue_audit(service, "1.2")
    with service.write() as session:
        jobs.add_steps(session, job, [{"queue": "quick", "label": "A run"}])
    first = steps.claim(service, taken(service)[0].step, "plan", "worker")
    second = steps.claim(service, service.broker.queues["quick"].get().step, "quick", "worker")
    steps.finish(service, first, "ok")
    assert taken(service) == []
    steps.finish(service, second, "ok")
    (task,) = taken(service)
    assert steps.claim(service, task.step, "plan", "worker").job == job.id


@pytest.mark.parametrize(
    ("waiting", "sizes"), [(None, [1] * 10), ("idle", [1] * 10), ("request", [8, 2])]
)
def test_quick_runs_share_steps_only_behind_equally_urgent_work(service, waiting, sizes):
    if waiting:
        queue_audit(service, "1.1", waiting)
        resend_later(service)
    job = queue_audit(service, "1.2")
    kinds = ["build", *["wheel"] * 10, "build"]
    targets = [Target(kind=k, identity=f"t{n}", ref="", label=f"t{n}") for n, k in enumerate(kinds)]
    requests = [RunRequest(repro="", action=a, target=t) for a in ("a", "b") for t in targets]
    with service.write() as session:
        steps.add(session, job, requests)
        added = session.scalars(select(StepRow).where(StepRow.target.is_not(None))).all()
    assert sorted(step.label for step in added if step.queue == "build") == ["t0", "t11"]
    quick = [step for step in added if step.queue == "quick"]
    assert [len(step.requests) // 2 for step in quick] == sizes
    assert ", ".join(step.label for step in quick) == ", ".join(t.label for t in targets[1:-1])
