"""Every test runs with a home of its own, on `published` history or a repository that it makes."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from onnx_bisect.core.settings import Settings
from onnx_bisect.workspace import Workspace
from tests.support.fake import FakeWorkspace
from tests.support.in_process import running
from tests.support.index import Index
from tests.support.places import TOOLS
from tests.support.repository import Repo
from tests.support.servers import Postgres, Redis, Slack
from tests.support.stack import Stack


def pytest_addoption(parser):
    parser.addoption("--shared", type=Path, help="The folder of cases/, history/ and runtime/.")
    parser.addoption("--home", type=Path, help="A home for the proofs that outlasts them.")
    parser.addoption(
        "--rewrite-manual", action="store_true", help="Write real output into the manual's pages."
    )


@pytest.fixture(scope="session", autouse=True)
def _own_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("ONNX_BISECT_")]:
            patch.delenv(name)
        patch.setenv("ONNX_BISECT_REPO", "published")
        patch.setenv("ONNX_BISECT_RUNTIME_DOWNLOADS", "false")
        patch.setenv("ONNX_BISECT_WATCH_AUDITS", "false")
        patch.setenv("ONNX_BISECT_TOOLS", str(TOOLS))
        patch.setenv("ONNX_BISECT_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def shared(request) -> Path:
    if not (folder := request.config.getoption("--shared")):
        pytest.fail("This proof needs --shared FOLDER; see docs/development.md.")
    return folder.resolve()


@pytest.fixture(scope="session")
def warm_home(request, tmp_path_factory) -> Path:
    """For tests that build ONNX: they share its objects, as a user's searches do."""
    base = tmp_path_factory.getbasetemp()
    # Each of xdist's workers has a folder within that of the whole run.
    run = base.parent if hasattr(request.config, "workerinput") else base
    return request.config.getoption("--home") or run / "warm"


@pytest.fixture
def settings(tmp_path) -> Settings:
    return Settings(home=tmp_path / "home")


@pytest.fixture
def workspace(settings) -> Workspace:
    return Workspace(settings)


@pytest.fixture
def repo(tmp_path):
    made = Repo(tmp_path / "onnx")
    yield made
    made.close()


@pytest.fixture
def ort(tmp_path):
    """A second repository, for ONNX Runtime."""
    with closing(Repo(tmp_path / "onnxruntime")) as made:
        yield made


@pytest.fixture
def fake(repo, tmp_path):
    """Opens the engine, with the fake builder, on `repo` as it stands."""

    def opened(**settings) -> FakeWorkspace:
        return FakeWorkspace(Settings(home=tmp_path / "home", repo=str(repo.save()), **settings))

    return opened


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


@pytest.fixture
def redis():
    with closing(Redis()) as server:
        yield server


@pytest.fixture
def index():
    with closing(Index()) as server:
        yield server


@pytest.fixture
def slack():
    with Slack() as server:
        yield server
        server.shutdown()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return request.getfixturevalue("postgres").new_database() if "post" in request.param else None


@pytest.fixture
def serve(repo, tmp_path, caplog):
    """Starts a service with the fake builder on `repo` as it stands, and gives its client."""
    with ExitStack() as started:

        def start(**settings):
            places = {"home": tmp_path / "home", "repo": str(repo.save())}
            return started.enter_context(running(**{**places, **settings}))

        start.stop = started.close
        yield start
    assert not [each.exc_text for each in caplog.get_records("call") if "fault in" in each.msg]


@pytest.fixture
def stack(tmp_path):
    with closing(Stack(tmp_path / "stack")) as made:
        yield made


@pytest.fixture
def fleet(postgres, redis, tmp_path):
    """A stack on PostgreSQL and Redis, which outlast it."""
    with closing(Stack(tmp_path / "fleet")) as made:
        yield made.fleet(postgres.new_database(), redis.url)


@dataclass(frozen=True)
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Cli:
    def __init__(self, home: Path) -> None:
        self.home = home

    def __call__(self, *arguments, **settings) -> Ran:
        named = {"home": self.home, **settings}
        env = {f"ONNX_BISECT_{name.upper()}": str(value) for name, value in named.items()}
        done = subprocess.run(
            [sys.executable, "-m", "onnx_bisect", *map(str, arguments)],
            env={**os.environ, **env},
            capture_output=True,
            text=True,
            check=False,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return Ran(done.returncode, done.stdout, done.stderr)

    def answer(self, *arguments, **settings):
        """The JSON of a command that must reach an answer."""
        ran = self(*arguments, "--json", **settings)
        assert ran.status == 0, ran.err
        return ran.json


@pytest.fixture
def cli(tmp_path) -> Cli:
    return Cli(tmp_path / "home")


@pytest.fixture(scope="session")
def warm_cli(warm_home) -> Cli:
    return Cli(warm_home)
