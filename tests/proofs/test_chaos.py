"""Searches go on while workers, the API, Redis and PostgreSQL are killed and started again."""

import random
import time
from collections import Counter
from contextlib import suppress
from functools import partial

import httpx
import pytest

from tests.support.fake import mended_in_turn
from tests.support.servers import eventually

pytestmark = pytest.mark.proof

KILLS, COMMITS, WORKERS = 200, 200, 3
# Searches are sent until so many are active, each for another of the models.
LOAD, MODELS = 3, 1000


def fix_of(model):
    return 1 + 23 * model % COMMITS


def test_no_job_is_lost_and_no_answer_changes(repo, fleet, postgres, redis):
    commits = mended_in_turn(repo, COMMITS, [fix_of(model) for model in range(MODELS)])
    fleet.fake_builds(repo.save(), seconds=0.5)
    # By default, a step that loses its worker four times fails its job, with that reason.
    fleet.settings |= {"lease_seconds": 6, "step_attempts": KILLS}

    def start(name):
        if name == "api":
            return fleet.serve()
        return fleet.worker("--slots", "runtime=0", home=fleet.folder / name)

    def submit(model):
        with suppress(httpx.TransportError):
            answer = fleet.api.upload(f"m{model}", action="infer", bad="1.1.0", patch="false")
            return answer.is_success and answer.json()["job"]["id"]

    def active():
        """The API refuses for a moment after PostgreSQL has come back."""
        answers = partial(fleet.api.get, "/jobs?state=active")
        return eventually(lambda: (answer := answers()).is_success and answer.json())["items"]

    def revive():
        """As a supervisor does. A process that starts while a server is down ends at once."""
        running.update({name: start(name) for name in running if running[name].poll() is not None})

    running = {name: start(name) for name in ("api", *(f"worker{n}" for n in range(WORKERS)))}
    servers = {"redis": redis, "postgresql": postgres}
    chance, jobs, kills = random.Random(0), [], Counter()
    while kills.total() < KILLS:
        time.sleep(chance.uniform(0, 2))
        for _ in range(LOAD - len(active())):
            jobs.append(eventually(lambda: submit(len(jobs))))
        time.sleep(chance.uniform(0, 1))
        if not active():
            continue
        name = chance.choice([*running, *servers])
        kills[name] += 1
        if server := servers.get(name):
            server.stop()
            time.sleep(chance.uniform(0, 1))
            server.start()
        else:
            running[name].kill()
            running[name].wait()
        revive()
    time.sleep(10)
    revive()
    print(f"{len(jobs)} searches. Kills, each while one was active: {dict(kills)}")
    found = [fleet.api.report(job, 900)["fix_commit"] for job in jobs]
    assert found == [commits[fix_of(model)] for model in range(len(jobs))]
    assert len(fleet.api.items("/jobs")) == len(jobs)
