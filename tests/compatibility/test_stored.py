"""What a release stored opens whole. write_stored.py makes each folder of stored/."""

import base64
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import MetaData, create_engine, select

from onnx_bisect import FindOptions, Settings
from onnx_bisect.api import complete
from onnx_bisect.journal import Journal
from tests.compatibility.write_stored import CRASHING, ROOT
from tests.support.fake import FakeWorkspace
from tests.support.in_process import running

RELEASES = sorted(Path(__file__).with_name("stored").iterdir())
# Each table's route, and the column that names a row there.
LISTED = {
    "jobs": "id",
    "repros": "id",
    "findings": "id",
    "candidates": "id",
    "notices": "id",
    "builds": "identity",
}


def lost(old, new, place="") -> list[str]:
    """The places where `new` lacks or changes a value of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{place}/{key} is gone" for key in old if key not in new]
        kept = (key for key in old if key in new)
        return gone + [each for key in kept for each in lost(old[key], new[key], f"{place}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return lost(dict(enumerate(old)), dict(enumerate(new)), place)
    return [] if old == new else [f"{place} was {old!r} and is {new!r}"]


def lost_columns(row, shown) -> list[str]:
    """As `lost`, for the columns that a record of the API shows. It has its own form of times."""
    return lost({k: v for k, v in row.items() if k in shown and not k.endswith("_at")}, shown)


class Unpacked:
    """A release's home and git repository, laid out under `root`."""

    def __init__(self, release: Path, root: Path) -> None:
        self._release, self._root = release, root
        self.home, self.repo = root / "home", root / "onnx"
        self.facts = json.loads(self.text("facts.json"))
        for name, content in json.loads(self.text("home.json")).items():
            (file := self.home / name).parent.mkdir(parents=True, exist_ok=True)
            is_text = isinstance(content, str)
            file.write_bytes(content.encode() if is_text else base64.b64decode(content["base64"]))
        subprocess.run(["git", "init", "--quiet", "--initial-branch=main", self.repo], check=True)
        stream = self.text("history.fast-import").encode()
        subprocess.run(["git", "fast-import", "--quiet"], cwd=self.repo, input=stream, check=True)

    def text(self, name: str) -> str:
        return (self._release / name).read_text().replace(ROOT, str(self._root))

    def values(self, folder: str) -> dict[str, dict]:
        files = sorted((self.home / folder).glob("*.json"))
        assert files
        return {file.stem: json.loads(file.read_bytes()) for file in files}


@dataclass(frozen=True)
class Database:
    url: str
    token: str
    # The settings of a service on it.
    settings: dict

    def rows(self) -> dict[str, list[dict]]:
        engine, schema = create_engine(self.url), MetaData()
        with engine.connect() as connection:
            schema.reflect(connection)
            tables = {
                name: connection.execute(select(table).order_by(*table.primary_key)).all()
                for name, table in schema.tables.items()
                if name != "alembic_version"
            }
        engine.dispose()
        return {name: [row._asdict() for row in rows] for name, rows in tables.items()}


def restore(old: Unpacked, dialect: str, request) -> Database:
    settings = {"home": old.home, "repo": str(old.repo)}
    if dialect == "sqlite":
        file = old.home / "service" / "service.db"
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(old.text("sqlite.sql"))
        url = f"sqlite:///{file}"
    else:
        settings["database_url"] = request.getfixturevalue("postgres").new_database()
        with psycopg.connect(settings["database_url"]) as connection:
            connection.execute(old.text("postgresql.sql"))
        url = settings["database_url"].replace("postgresql:", "postgresql+psycopg:")
    return Database(url, old.facts["tokens"][dialect], settings)


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request) -> Path:
    return request.param


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def dialect(request) -> str:
    return request.param


@pytest.fixture
def old(release, tmp_path) -> Unpacked:
    return Unpacked(release, tmp_path)


@pytest.fixture(scope="module")
def upgraded(release, dialect, request, tmp_path_factory):
    """The database, its rows as the release left them, and today's service on it, at rest."""
    database = restore(Unpacked(release, tmp_path_factory.mktemp("stored")), dialect, request)
    rows = database.rows()
    with running(works=False, **database.settings) as api:
        yield database, rows, api


def test_migrating_keeps_every_row(upgraded):
    database, rows, _ = upgraded
    # A worker removes its own row when it stops.
    assert {table for table in rows if not rows[table]} == {"workers"}
    assert lost(rows, database.rows()) == []


@pytest.mark.parametrize(("table", "key"), LISTED.items())
def test_every_row_is_listed(upgraded, table, key):
    _, rows, api = upgraded
    items = api.items(f"/{table}")
    if table == "findings":
        items += api.items("/findings", current=False)
    listed = {each[key]: each for each in items}
    # Models that a job made are reached from that job, and not listed.
    for row in (row for row in rows[table] if not row.get("derived")):
        assert lost_columns(row, listed[row[key]]) == []


@pytest.mark.parametrize("table", ["jobs", "repros", "findings", "candidates"])
def test_options_reports_and_details_come_back(upgraded, table):
    _, rows, api = upgraded
    for row in rows[table]:
        assert lost_columns(row, api.read(f"/{table}/{row['id']}")) == []


def test_each_job_has_its_steps_runs_events_and_files(upgraded):
    _, rows, api = upgraded
    observed = {row["key"] for row in rows["observations"]}
    for job in rows["jobs"]:
        path = f"/jobs/{job['id']}"
        steps, runs, events = (
            [row for row in rows[table] if row["job_id"] == job["id"]]
            for table in ("steps", "job_runs", "events")
        )
        for row, shown in zip(steps, reversed(api.items(f"{path}/steps")), strict=True):
            assert lost_columns(row, shown) == []
        listed = {each["key"] for each in api.items(f"{path}/observations")}
        assert listed == {row["key"] for row in runs} & observed
        if job["finished_at"]:
            stream = api.get(f"{path}/events").text
            assert all(f"id: {row['id']}\n" in stream for row in events)
        if job["report"]:
            for name in ("report.md", *(f"files/{name}" for name in api.read(path)["files"])):
                assert api.get(f"{path}/{name}").raise_for_status().text


def test_observations_come_back_with_their_retractions(upgraded):
    _, rows, api = upgraded
    reasons = {row["key"]: row["reason"] for row in rows["retractions"]}
    for row in rows["observations"]:
        shown = api.read(f"/observations/{row['key']}")
        assert lost_columns(row, shown) == []
        stored = {**row["data"], "retracted": row["key"] in reasons}
        assert lost(stored, shown["observation"]) == []
        assert (shown["retraction"] or {}).get("reason") == reasons.get(row["key"])


def test_models_uploads_and_build_logs_download(upgraded):
    _, rows, api = upgraded
    for row in rows["uploads"]:
        assert len(api.get(f"/uploads/{row['id']}").raise_for_status().content) == row["size"]
    for row in rows["repros"]:
        assert api.get(f"/repros/{row['id']}/model").raise_for_status().content
    for row in rows["builds"]:
        assert api.get(f"/builds/{row['identity']}/log").text == (row["error"] or "Built.")


def test_the_dashboard_opens(upgraded):
    _, rows, api = upgraded
    runs = {(row["action"], row["outcome"]): row["key"] for row in rows["observations"]}
    pages = ["/", "/crashes", "/readiness", "/builds", "/bumps"]
    pages += [f"/jobs/{row['id']}" for row in rows["jobs"]]
    pages += [f"/repros/{row['id']}" for row in rows["repros"]]
    pages += [f"/runs/{key}" for key in (*runs.values(), rows["retractions"][0]["key"])]
    for page in pages:
        assert api.get(f"{api.url}{page}", follow_redirects=True).status_code == 200, page


def test_a_token_still_opens_the_api(upgraded):
    database, rows, _ = upgraded
    with running(works=False, require_tokens=True, **database.settings) as api:
        assert api.get("/jobs").status_code == 401
        api.headers["Authorization"] = f"Bearer {database.token}"
        assert len(api.items("/jobs")) == len(rows["jobs"])


def test_queued_jobs_finish_and_new_ones_start(old, dialect, request):
    database = restore(old, dialect, request)
    rows = database.rows()
    waiting = {row["queue"]: row["job_id"] for row in rows["steps"] if row["state"] == "queued"}
    assert waiting.keys() == {"plan", "build"}
    # As on a worker that has only the database and the shared store.
    shutil.rmtree(old.home / "repros")
    with running(**database.settings) as api:
        new = api.search("new")
        assert new > max(row["id"] for row in rows["jobs"])
        for job in (*waiting.values(), new):
            assert api.report(job)["fix_commit"] == old.facts["fix"]


def test_the_journal_reads_every_observation_and_finding(old):
    observations, findings = old.values("observations"), old.values("findings")
    journal = Journal(old.home)
    read = journal.lookup(list(observations))
    assert (
        lost(observations, {key: each.model_dump(mode="json") for key, each in read.items()}) == []
    )
    read = {each.repro: each.model_dump(mode="json") for each in journal.findings()}
    assert lost({each["repro"]: each for each in findings.values()}, read) == []


def test_a_search_can_be_repeated_in_the_home(old):
    (finding,) = (each for each in old.values("findings").values() if each["fix_commit"])
    workspace = FakeWorkspace(Settings(home=old.home, repo=str(old.repo)))
    repro = workspace.repros.get(finding["repro"])
    report = complete(workspace, "find", repro, FindOptions(action="infer"))
    assert (report.fix_commit, report.patch) == (finding["fix_commit"], finding["patch"])
    assert [each.repro for each in Journal(old.home).findings()].count(repro.id) == 1


def test_the_command_line_works_in_the_home(old, cli):
    assert cli.home == old.home
    observations = old.values("observations")
    (finding,) = (each for each in old.values("findings").values() if each["name"] == CRASHING.name)
    report = cli.answer("run", CRASHING, "--at", finding["bad"], "--action", "infer")
    assert (report["outcome"], report["signature"]) == ("crash", finding["signature"])
    assert cli("cache", "--clear").status == 0
    assert lost(observations, old.values("observations")) == []
