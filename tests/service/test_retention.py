from datetime import timedelta

from sqlalchemy import update

from onnx_bisect.cli.serve import open_service
from service.automation import retention
from service.columns import utc_now
from service.db.tables import Build
from tests.support.fake import FakeWorkspace, released

LONG_LOG = "A line.\n" * 5000


def test_old_steps_events_and_logs_go_and_the_answer_stays(
    repo, serve, database_url, tmp_path, monkeypatch
):
    perform = FakeWorkspace.perform
    monkeypatch.setattr(
        FakeWorkspace, "perform", lambda *run: perform(*run).model_copy(update={"log": LONG_LOG})
    )
    released(repo, "F|FP|")
    api = serve(database_url=database_url)
    report = api.report(api.search())
    log = f"/observations/{api.items('/jobs/1/observations')[0]['key']}/log"
    evicted, *kept = (each["identity"] for each in api.items("/builds"))

    def tidy(days_later, **settings):
        service = open_service(home=tmp_path / "home", database_url=database_url, **settings)
        with service.write() as session:
            session.execute(update(Build).filter_by(identity=evicted).values(size=0))
        monkeypatch.setattr(retention, "utc_now", lambda: utc_now() + timedelta(days=days_later))
        retention.remove_old(service)
        service.engine.dispose()
        has_events = "event: step" in api.get("/jobs/1/events").text
        return bool(api.items("/jobs/1/steps")), has_events, api.get(log).text == LONG_LOG

    assert tidy(1000) == tidy(29, retention_days=30) == (True, True, True)
    assert tidy(31, retention_days=30) == (False, False, False)
    store = tmp_path / "home/service/store"
    assert list(store.glob("logs/*")) == []
    assert {each.stem for each in store.glob("builds/*")} == set(kept)
    assert "removed for its age" in api.get(log).text
    assert api.report(1) == report

    api.act("/jobs/1/retry")
    assert api.report(1) == report
    assert api.get(log).text == LONG_LOG
