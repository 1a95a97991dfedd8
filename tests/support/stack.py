"""A service as people run it: `serve` and `worker` as processes, and a client."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.servers import eventually, free_port

ROOT = Path(__file__).parents[2]


def tiny_model(name: str) -> bytes:
    """Models of different names are different repros."""
    graph = "g" + name.encode().hex()
    header = '<ir_version: 8, opset_import: ["" : 15]>'
    return f"{header}\n{graph} (float[2] x) => (float[2] y) {{ y = Relu(x) }}".encode()


class Api(httpx.Client):
    def __init__(self, url: str) -> None:
        super().__init__(base_url=f"{url}/api/v1", timeout=120, trust_env=False)
        self.url = url

    def read(self, path: str, **query):
        response = self.get(path, params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def items(self, path: str, **query) -> list:
        page = self.read(path, limit=200, **query)
        more = self.items(path, **{**query, "before": page["next"]}) if page["next"] else []
        return page["items"] + more

    def act(self, path: str, **body):
        response = self.post(path, json=body or None)
        assert response.is_success, response.text
        return response.json()

    def upload(self, name: str = "model", content: bytes | None = None, **form) -> httpx.Response:
        model = (f"{name}.onnxtxt", tiny_model(name) if content is None else content)
        return self.post("/repros", files={"model": model}, data=form)

    def search(self, name: str = "model", **form) -> int:
        response = self.upload(name, **{"action": "infer", **form})
        assert response.is_success, response.text
        return response.json()["job"]["id"]

    def ended(self, job: int, seconds: float = 120) -> dict:
        def look():
            found = self.get(f"/jobs/{job}").json()
            return found.get("state") in ("done", "failed", "cancelled") and found

        return eventually(look, seconds)

    def report(self, job: int, seconds: float = 120) -> dict:
        ended = self.ended(job, seconds)
        assert ended["state"] == "done", ended["error"]
        return ended["report"]

    def idle(self, seconds: float = 120) -> None:
        eventually(lambda: not self.read("/jobs", state="active")["items"], seconds)

    def building(self, job: int) -> list[dict]:
        steps = self.read(f"/jobs/{job}")["steps"]
        return [s for s in steps if (s["queue"], s["state"]) == ("build", "running")]


class Stack:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True)
        self.port = free_port()
        self.api = Api(f"http://127.0.0.1:{self.port}")
        self.settings: dict[str, object] = {"watch_seconds": 0, "backports_after_find": False}
        self.processes: list[subprocess.Popen] = []
        self._build_seconds: float | None = None

    def fake_builds(self, repo: Path, seconds: float = 0) -> "Stack":
        self.settings["repo"], self._build_seconds = repo, seconds
        return self

    def fleet(self, database_url: str, broker_url: str) -> "Stack":
        store = self.folder / "store"
        self.settings |= {"database_url": database_url, "broker_url": broker_url}
        self.settings.setdefault("store_url", store)
        return self

    def serve(self, *arguments: str, **settings: object) -> subprocess.Popen:
        process = self._start("serve", "--port", str(self.port), *arguments, **settings)

        def answers() -> bool:
            assert process.poll() is None, self.log
            try:
                return self.api.get(f"{self.api.url}/healthz").is_success
            except httpx.TransportError:
                return False

        eventually(answers)
        return process

    def worker(self, *arguments: str, **settings: object) -> subprocess.Popen:
        """Each has a home of its own, as on another machine."""
        home = self.folder / f"worker-{len(self.processes)}"
        return self._start("worker", *arguments, **{"home": home, **settings})

    def celery(self, command: str) -> subprocess.Popen:
        """A command line of Celery's own. It needs `fake_builds`."""
        return self._start(*command.split())

    def run(self, *arguments: object) -> subprocess.CompletedProcess:
        command = [sys.executable, "-m", "onnx_bisect", *map(str, arguments)]
        return subprocess.run(command, env=self._env({}), capture_output=True, text=True)

    def curl(self, model: Path, **form: str) -> int:
        command = ["curl", "-sS", "--noproxy", "*", "-F", f"model=@{model}"]
        for name, value in form.items():
            command += ["--form-string", f"{name}={value}"]
        answer = subprocess.check_output([*command, f"{self.api.url}/api/v1/repros"])
        return json.loads(answer)["job"]["id"]

    def holder(self, step: dict) -> subprocess.Popen:
        """The process of the worker that has this step."""
        pid = int(step["worker"].split("-")[-2])
        return next(each for each in self.processes if each.pid == pid)

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text()

    @property
    def ledger(self) -> list[str]:
        """Every fake build that was finished."""
        file = self.folder / "ledger"
        return file.read_text().split() if file.exists() else []

    def close(self) -> None:
        self.api.close()
        for process in self.processes:
            process.terminate()
        for process in self.processes:
            try:
                process.wait(30)
            finally:
                process.kill()
        assert not self.processes or "fault in onnx-bisect" not in self.log, self.log[-8000:]

    def _env(self, settings: dict[str, object]) -> dict[str, str]:
        named = {"home": self.folder / "home", **self.settings, **settings}
        return {
            **os.environ,
            **{f"ONNX_BISECT_{name.upper()}": str(value) for name, value in named.items()},
            "FAKE_BUILD_SECONDS": str(self._build_seconds),
            "FAKE_LEDGER": str(self.folder / "ledger"),
        }

    def _start(self, *arguments: str, **settings: object) -> subprocess.Popen:
        module = "onnx_bisect" if self._build_seconds is None else "tests.support.fake_cli"
        with (self.folder / "log").open("ab") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", module, *arguments],
                env=self._env(settings),
                cwd=ROOT,
                stdout=log,
                stderr=log,
            )
        self.processes.append(process)
        return process
