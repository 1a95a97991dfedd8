"""Tasks may be lost or doubled, and the database decides."""

from datetime import timedelta

import pytest

from onnx_bisect.cli.serve import open_service
from service.queue import jobs, steps


@pytest.fixture
def service(tmp_path, database_url, monkeypatch):
    monkeypatch.setattr(steps, "DELIVERY_DELAY", timedelta())
    opened = open_service(home=tmp_path, database_url=database_url)
    yield opened
    opened.engine.dispose()


def queue_audit(service, branch, origin="request"):
    with service.write() as session:
        return jobs.ensure(session, "audit", None, {"branch": branch}, origin)[0]


def taken(service):
    waiting = service.broker.queues["plan"]
    return [waiting.get() for _ in range(waiting.qsize())]


def test_a_step_is_claimed_once_and_only_on_its_queue(service):
    queue_audit(service, "1.1")
    (task,) = taken(service)
    assert steps.claim(service, task.step, "build", "first") is None
    assert steps.claim(service, task.step + 1, "plan", "first") is None
    held = steps.claim(service, task.step, "plan", "first")
    assert steps.claim(service, task.step, "plan", "second") is None
    steps.resend_lost(service)
    assert taken(service) == []
    steps.give_back(service, held)
    assert taken(service) == [task]


def test_a_lost_task_is_sent_again_wherever_it_stood(service):
    for branch in ("1.1", "1.2", "1.3"):
        queue_audit(service, branch)
    steps.resend_lost(service)
    first, second, lost = taken(service)
    service.broker.send(first), service.broker.send(second)
    claimed = []
    for _ in range(2):
        steps.resend_lost(service)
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
