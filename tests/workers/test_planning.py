"""What happens in the database while a plan is being replayed."""

import pytest

from service import corrections
from tests.support.fake import released
from workers import planning


@pytest.mark.parametrize("is_its_own", [True, False])
def test_a_run_that_is_marked_as_wrong_during_the_last_plan(
    repo, serve, database_url, monkeypatch, is_its_own
):
    """The plan has read a run of another job, so no record says yet that it relies on it."""
    released(repo, "F|FP|")
    api = serve(database_url=database_url)
    earlier = {name: api.report(api.search(name, patch="false")) for name in ("model", "other")}
    run = earlier["model" if is_its_own else "other"]["searched"][-1]["run"]
    replay, outcomes = planning._replay, []

    def replay_and_retract(slot, *arguments):
        outcomes.append(replay(slot, *arguments))
        if len(outcomes) == 1:
            corrections.retract_observation(slot.service, run, "A bad disk.")
        return outcomes[-1]

    monkeypatch.setattr(planning, "_replay", replay_and_retract)
    job = api.search(patch="false", bad="1.1.0")
    report = api.report(job)
    plans = [each for each in api.items(f"/jobs/{job}/steps") if each["queue"] == "plan"]
    assert outcomes[0].fix_commit == report["fix_commit"] == earlier["model"]["fix_commit"]
    assert run not in [point["run"] for point in report["searched"]]
    assert (len(plans) > 1) == is_its_own
