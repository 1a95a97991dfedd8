"""What an operator expects of Celery: its command line, its queues, and RabbitMQ."""

from contextlib import closing

import pytest

from service.brokers import CeleryBroker, Task
from service.settings import ServiceSettings
from tests.support.fake import released
from tests.support.servers import RabbitMQ, eventually


@pytest.fixture
def rabbitmq():
    with closing(RabbitMQ()) as server:
        yield server


@pytest.fixture(params=["redis", pytest.param("rabbitmq", marks=pytest.mark.proof)])
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def broker(server):
    return CeleryBroker(ServiceSettings(broker_url=server.url))


def test_celerys_own_commands_carry_a_search(repo, stack, postgres, server, broker):
    commits = released(repo, "P|PFF|FFPP|P")
    stack.fake_builds(repo.save(), seconds=0).fleet(postgres.new_database(), server.url)
    stack.celery("celery -A workers worker -Q plan,quick -n front"), stack.serve()
    api = stack.api
    job = api.search(patch="false")

    # With no worker for builds, the queue's length says that one is needed.
    eventually(lambda: broker.length("build"))
    (step,) = [each for each in api.items(f"/jobs/{job}/steps") if each["queue"] == "build"]
    with broker.app.connection_for_write() as connection:
        assert connection.default_channel.queue_purge("build")
    eventually(lambda: broker.length("build"))
    broker.send(Task(0, step["id"], "build"))
    broker.send(Task(1, step["id"], "build"))

    builder = stack.celery("celery -A workers worker -Q build -c 1 -n builder")
    assert api.report(job)["fix_commit"] == commits[6]
    assert {each["attempts"] for each in api.items(f"/jobs/{job}/steps")} == {1}
    assert len(stack.ledger) == len(set(stack.ledger))
    queues = eventually(broker.app.control.inspect(["celery@builder"]).active_queues)
    assert [each["name"] for each in queues["celery@builder"]] == ["build"]
    broker.app.control.shutdown(["celery@builder"])
    assert builder.wait(60) == 0


def test_urgent_tasks_go_first(broker):
    for priority, step in ((3, 1), (0, 2), (2, 3), (0, 4)):
        broker.send(Task(priority, step, "build"))
    eventually(lambda: not broker._unsent)
    assert (broker.length("build"), broker.length("quick")) == (4, 0)
    with broker.app.connection_for_read() as connection:
        queue = broker.app.amqp.queues["build"](connection.default_channel)
        assert [queue.get(no_ack=True).payload[0][0] for _ in range(4)] == [2, 4, 3, 1]


@pytest.mark.proof
def test_a_worker_that_is_stopped_gives_its_build_back_at_once(repo, stack, postgres, server):
    released(repo, "P|PFF|FFPP|P")
    stack.fake_builds(repo.save(), seconds=3600).fleet(postgres.new_database(), server.url)
    worker, _ = stack.worker(), stack.serve()
    job = stack.api.search()
    (step,) = eventually(lambda: stack.api.building(job))
    worker.terminate()
    assert worker.wait(60) == 0
    (after,) = [each for each in stack.api.items(f"/jobs/{job}/steps") if each["id"] == step["id"]]
    assert (after["state"], after["attempts"]) == ("queued", 0)
    assert stack.api.get(f"{stack.api.url}/readyz").json()["workers"] == 0
