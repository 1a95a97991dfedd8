"""Searches go on while workers, the API, Redis and PostgreSQL are killed and started again."""

import random
import time
from collections import Counter
from contextlib import suppress

import httpx
import pytest

from tests.support.fake import mended_in_turn
from tests.support.servers import eventually

pytestmark = pytest.mark.proof

KILLS, COMMITS, SEARCHES, WORKERS = 200, 60, 50, 3


def fix_of(model):
    return 1 + 23 * model % COMMITS


def test_no_job_is_lost_and_no_answer_changes(repo, fleet, postgres, redis):
    commits = mended_in_turn(repo, COMMITS, [fix_of(model) for model in range(SEARCHES)])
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

    def revive():
        """As a supervisor does. A process that starts while a server is down ends at once."""
        running.update({name: start(name) for name in running if running[name].poll() is not None})

    running = {name: start(name) for name in ("api", *(f"worker{n}" for n in range(WORKERS)))}
    servers = {"redis": redis, "postgresql": postgres}
    chance, jobs, under_load = random.Random(0), [], Counter()
    for kill in range(KILLS):
        if kill % (KILLS // SEARCHES) == 0:
            jobs.append(eventually(lambda: submit(len(jobs))))
        time.sleep(chance.uniform(0, 3))
        name = chance.choice([*running, *servers])
        under_load[name] += bool(fleet.api.get("/jobs?state=active").json().get("items"))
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
    print(f"Kills while a job was active: {dict(under_load)}")
    found = [fleet.api.report(job, 900)["fix_commit"] for job in jobs]
    assert found == [commits[fix_of(model)] for model in range(SEARCHES)]
    assert len(fleet.api.items("/jobs")) == SEARCHES
    assert under_load.total() > KILLS / 2
