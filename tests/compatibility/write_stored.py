"""Have a release write a home and both databases, and keep them as text for test_stored.py.

In a checkout of that release, with its own environment:

    PYTHONPATH=. .venv/bin/python PATH/write_stored.py PATH/stored/RELEASE

It imports the release's code and test support, so it uses only names that every release has.
Commits are tried with the fake builder, which keeps ONNX's source out of the stored patches.
"""

import base64
import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from examples import EXAMPLES
from onnx_bisect import Settings, find_fix
from onnx_bisect.kinds import KINDS
from onnx_bisect.workspace import Workspace
from tests.support import in_process
from tests.support.fake import INFER, FakeWorkspace, code, released
from tests.support.places import TOOLS
from tests.support.repository import Repo
from tests.support.servers import Postgres, Slack, eventually
from tests.support.stack import tiny_model

# The rest of a home is downloaded or generated from ONNX's packages.
KEPT = ("observations", "findings", "repros", "reports", "builds", "results", "service/store")
ROOT = "/stored-root"
CRASHING = EXAMPLES[0].path
BUMP = {"from_ref": "1.16.1", "to_ref": "1.17.0", "runtime": "1.20.1", "new_runtime": "1.21.0"}
ON_WHEELS = (
    ("run", {"at": "1.14.0", "action": "infer"}),
    ("run", {"at": "1.17.0", "action": "convert:99"}),
    ("find", {"action": "ort-load", "runtime": "1.15.1", "releases_only": True}),
    ("reduce", {"bad": "1.14.0", "good": "1.14.1", "action": "infer"}),
    ("triage", {"at": "1.17.0", "runtime": "1.20.1"}),
    ("bump", {**BUMP, "operators": ["RoiAlign"]}),
)


def write_history(repo: Repo) -> list[str]:
    commits = released(repo, "P|PF|F|UFP|")
    # A fix among other changes, so that there is a patch to shrink.
    commits.append(repo.commit({INFER: code("crash(late);")}, "Break another model"))
    repo.release("1.5.0", commits[-1])
    commits.append(repo.commit({INFER: code(), "onnx/misc.cc": code("tidy();")}, "Mend it (#9)"))
    repo.save()
    return commits


def search_in_service(commits: list[str], **settings) -> None:
    with Slack() as slack:
        watching = {"watch_seconds": 3600, "backports_after_find": True}
        slack.refusals.append((410, "channel_is_archived", {}))
        with in_process.running(**settings, **watching, slack_webhook_url=slack.url) as api:
            first = api.report(api.search("model", introduced="true"))
            api.idle()
            eventually(lambda: api.items("/notices", state="failed"))
            candidate = next(c for c in api.items("/candidates") if c["decision"] == "open")
            api.act(f"/candidates/{candidate['id']}/dismiss", reason="Too old.")

            late = api.search("late")
            api.report(late)
            api.idle()
            eventually(lambda: api.items("/notices", state="sent"))
            (finding,) = (each for each in api.items("/findings") if each["job_id"] == late)
            api.act(f"/findings/{finding['id']}/retract", reason="Not this commit.")
            api.idle()
            run = next(o for o in api.items(f"/jobs/{late}/observations") if o["label"] == "1.1.0")
            api.act(f"/observations/{run['key']}/retract", reason="The machine was broken.")

            api.act("/jobs", kind="warm", options={"start": commits[1], "end": commits[5]})
            # No source of ONNX Runtime is set, so this one fails.
            api.act("/jobs", kind="build", options={"at": "1.2.0", "check": True})
            at = {"at": commits[4], "action": "infer"}
            api.act("/jobs", kind="run", repro_id=first["repro"], options=at)
            api.idle()
        slack.shutdown()


def run_wheels_in_service(**settings) -> None:
    real = patch.object(in_process, "FakeWorkspace", lambda settings, **_: Workspace(settings))
    with real, in_process.running(**{**settings, "repo": "published"}) as api:
        repro = api.upload("crashing", CRASHING.read_bytes(), kind="none").json()["repro"]["id"]
        for kind, options in ON_WHEELS:
            about = {"repro_id": repro} if KINDS[kind].needs_repro else {}
            api.report(api.act("/jobs", kind=kind, options=options, **about)["id"], 600)


def leave_work_queued(**settings) -> None:
    """One job waits for a build, one for its first plan, and one is cancelled."""
    with in_process.running(**settings, build_seconds=3600) as api:
        job = api.search("waiting", flavour="asan")
        eventually(lambda: api.building(job))
    with in_process.running(**settings, works=False) as api:
        api.search("unplanned")
        api.act(f"/jobs/{api.search('cancelled')}/cancel")


def command_line(*arguments: str | Path, **settings) -> str:
    named = {f"ONNX_BISECT_{name.upper()}": str(value) for name, value in settings.items() if value}
    command = [sys.executable, "-m", "onnx_bisect", *arguments]
    return subprocess.check_output(command, env=os.environ | named, text=True).strip()


def use_service(commits: list[str], **settings) -> str:
    """Returns the token that it made."""
    search_in_service(commits, **settings)
    run_wheels_in_service(**settings)
    leave_work_queued(**settings)
    # So that the next user of this home has to build too.
    shutil.rmtree(settings["home"] / "builds")
    return command_line("tokens", "create", "ci", "--scope", "read", **settings)


def use_command_line(home: Path, repo: Path) -> None:
    model = home.with_name("model.onnxtxt")
    model.write_bytes(tiny_model("model"))
    with patch(f"{find_fix.__module__}.Workspace", with_fake_builder):
        find_fix(model, KINDS["find"].options(action="infer"), Settings(home=home, repo=str(repo)))
    for arguments in (
        ("find", CRASHING, "--action", "infer", "--releases-only"),
        ("reduce", CRASHING, "-o", home.with_name("small.onnx"), "--action", "infer"),
        ("triage", CRASHING, "--at", "1.17.0", "--runtime", "1.20.1"),
    ):
        command_line(*arguments, home=home, repo="published")


def with_fake_builder(settings: Settings) -> FakeWorkspace:
    workspace = FakeWorkspace(settings)
    workspace.repros = Workspace(settings).repros
    return workspace


def dump_home(home: Path) -> str:
    """Text by path; other files as {"base64": …}."""
    files = {}
    for file in sorted(file for part in KEPT for file in (home / part).rglob("*")):
        if file.is_file() and file.suffix != ".lock":
            raw = file.read_bytes()
            is_text = raw.isascii() and file.suffix != ".onnx"
            content = raw.decode() if is_text else {"base64": base64.b64encode(raw).decode()}
            files[str(file.relative_to(home))] = content
    return json.dumps(files, indent=0)


def dump_postgres(server: Postgres, url: str) -> str:
    command = [server.programs / "pg_dump", "--inserts", "--no-owner", url]
    lines = subprocess.check_output(command, text=True).split("\n")
    for_psql = ("\\restrict ", "\\unrestrict ")
    return "\n".join(line for line in lines if not line.startswith(for_psql))


def write(root: Path) -> dict[str, str]:
    home = root / "home"
    with closing(Repo(root / "onnx")) as repo, closing(Postgres()) as postgres:
        commits, url = write_history(repo), postgres.new_database()
        tokens = {
            name: use_service(commits, home=home, repo=str(repo.path), database_url=database)
            for name, database in (("postgresql", url), ("sqlite", None))
        }
        use_command_line(home, repo.path)
        with closing(sqlite3.connect(home / "service" / "service.db")) as database:
            return {
                "history.fast-import": repo.git("fast-export", "--all"),
                "home.json": dump_home(home),
                "sqlite.sql": "\n".join(database.iterdump()),
                "postgresql.sql": dump_postgres(postgres, url),
                "facts.json": json.dumps({"fix": commits[6], "tokens": tokens}, indent=2),
            }


def main(out: Path) -> None:
    os.environ.update(ONNX_BISECT_TOOLS=str(TOOLS), ONNX_BISECT_RUNTIME_DOWNLOADS="false")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as root, patch.object(socket, "gethostname", lambda: "host"):
        places = {root: ROOT, str(TOOLS): "/tools", sys.prefix: "/venv", str(Path.cwd()): "/source"}
        for name, text in write(Path(root)).items():
            for place, neutral in places.items():
                text = text.replace(place, neutral)
            (out / name).write_text(text.rstrip() + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
