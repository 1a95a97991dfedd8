"""A client of the REST API, for `submit` and `repros`. It imports nothing of the server."""

import json
import os
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

import httpx

from onnx_bisect.core.errors import BadInput, BisectError, MachineError
from onnx_bisect.core.network import http_client
from onnx_bisect.repro.forms.beside import copy_with_files, split_test
from onnx_bisect.repro.forms.sniffing import is_script
from onnx_bisect.repro.repro import ScriptChoice

# Long enough for the service or its database to restart.
OUTAGE_SECONDS = 120
# The server reads a model before it answers.
UPLOAD_TIMEOUT = httpx.Timeout(900, connect=10)
# The event stream says something every 15 seconds.
SILENCE_SECONDS = 45


class Unavailable(MachineError):
    """The service is down or busy, so the same call may work in a moment."""


class Client:
    def __init__(self, server: str, token: str | None = None) -> None:
        url = None
        with suppress(httpx.InvalidURL):
            url = httpx.URL(server.strip().rstrip("/").removesuffix("/api/v1"))
        if url is None or url.scheme not in ("http", "https") or not url.host:
            raise BadInput("--server takes a URL, such as http://127.0.0.1:8000.")
        token = (token or "").strip()
        if not (token.isascii() and token.isprintable()):
            raise BadInput("That is not a token. `onnx-bisect tokens create` makes one.")
        self.address = str(url.copy_with(userinfo=b""))
        self._http = http_client(
            base_url=f"{url}/api/v1",
            headers={"Authorization": f"Bearer {token}"} if token else {},
            timeout=SILENCE_SECONDS,
        )

    def job_url(self, job: int) -> str:
        return f"{self.address}/api/v1/jobs/{job}"

    def dashboard_url(self, job: int) -> str:
        return f"{self.address}/jobs/{job}"

    def submit(
        self, kind: str, model: Path | None, inputs: Path | None, options: Mapping[str, object]
    ) -> dict[str, Any]:
        """Start a job, and return it."""
        if model is None:
            return dict(self._call("POST", "/jobs", json={"kind": kind, "options": options}))
        return dict(self._upload(model, inputs, {"kind": kind, **options})["job"])

    def store(self, model: Path, inputs: Path | None, script: ScriptChoice) -> str:
        """Upload a repro and start nothing. Gives its id."""
        named = (script.entry or "") + (f"::{script.test}" if script.test else "")
        form: dict[str, object] = {"kind": "none", "with": list(script.packages), "script": named}
        return str(self._upload(model, inputs, form)["repro"]["id"])

    def stored_repros(self) -> list[dict[str, Any]]:
        return list(self._call("GET", "/stored-repros"))

    def add_stored_repro(self, case: Mapping[str, object]) -> dict[str, Any]:
        return dict(self._call("POST", "/stored-repros", json=case))

    def remove_stored_repro(self, name: str) -> dict[str, Any]:
        return dict(self._call("DELETE", "/stored-repros", params={"name": name}))

    def download_stored_repros(self, to: Path) -> None:
        self._download("/stored-repros.zip", to)

    def _upload(self, model: Path, inputs: Path | None, form: dict[str, object]) -> Any:
        with ExitStack() as stack:
            model, test = split_test(model)
            is_code = os.access(model, os.R_OK) and is_script(model, model.name)
            opening = _opened_with_files if is_code else _opened
            files = {"model": stack.enter_context(opening(model))}
            files |= {"inputs": stack.enter_context(_opened(inputs))} if inputs else {}
            # A refusal that comes during a long upload would show as a broken connection.
            self._call("GET", "/jobs?limit=1")
            if is_code or test:
                form["script"] = model.name * is_code + (f"::{test}" if test else "")
            return self._call("POST", "/repros", data=form, files=files, timeout=UPLOAD_TIMEOUT)

    def download_model(self, repro: str, to: Path) -> None:
        self._download(f"/repros/{quote(repro, safe='')}/model", to)

    def download_inputs(self, repro: str, to: Path) -> None:
        self._download(f"/repros/{quote(repro, safe='')}/inputs", to)

    def _download(self, path: str, to: Path) -> None:
        with self._reaching(), self._http.stream("GET", path) as response:
            self._check(response)
            with to.open("wb") as file:
                file.writelines(response.iter_bytes())

    def wait(
        self,
        job: int,
        say: Callable[[str], None],
        know: Callable[[Sequence[str]], None],
        seconds: float | None,
    ) -> dict[str, Any]:
        """The job's report. Raises what the job failed with.

        `say` hears of each step, and `know` of the answers that the job has so far.
        """
        deadline = float("inf") if seconds is None else time.monotonic() + seconds
        last_event, heard_at = "0", time.monotonic()
        while time.monotonic() < deadline:
            try:
                for name, value in self._events(job, last_event, deadline):
                    heard_at = time.monotonic()
                    if name == "id":
                        last_event = value
                    elif name == "data" and (message := json.loads(value).get("message")):
                        say(message)
                    elif (name, value) == ("event", "progress"):
                        know(self._call("GET", f"/jobs/{job}")["progress"].get("answers", ()))
                if report := _ending(self._call("GET", f"/jobs/{job}")):
                    return report
            except Unavailable:
                if time.monotonic() - heard_at > OUTAGE_SECONDS:
                    raise
                time.sleep(1)
        raise BisectError(f"Job {job} has not ended. It goes on at {self.job_url(job)}.")

    def _events(self, job: int, after: str, deadline: float) -> Iterator[tuple[str, str]]:
        patience = max(1, min(SILENCE_SECONDS, deadline - time.monotonic()))
        headers = {"Last-Event-ID": after}
        with (
            self._reaching(),
            self._http.stream("GET", f"/jobs/{job}/events", headers=headers, timeout=patience) as r,
        ):
            self._check(r)
            for line in r.iter_lines():
                name, _, value = line.partition(": ")
                yield name, value
                if time.monotonic() > deadline:
                    return

    def _call(self, method: str, path: str, **arguments: Any) -> Any:
        with self._reaching():
            response = self._http.request(method, path, **arguments)
        self._check(response)
        try:
            return response.json()
        except ValueError:
            raise BadInput(f"{self.address} is not an onnx-bisect service.") from None

    def _check(self, response: httpx.Response) -> None:
        if response.is_success:
            return
        detail = f"{self.address} answered {response.status_code} {response.reason_phrase}."
        with suppress(ValueError, KeyError, TypeError):
            detail = json.loads(response.read())["detail"]
        passing = response.is_server_error or response.status_code == 429
        raise (Unavailable if passing else BadInput)(detail)

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except httpx.HTTPError as error:
            raise Unavailable(f"Could not reach {self.address}: {error}") from None


def _ending(job: dict[str, Any]) -> dict[str, Any] | None:
    if job["state"] in ("failed", "cancelled"):
        raise (BadInput if job["exit_status"] == BadInput.exit_status else BisectError)(
            job["error"]
        )
    report: dict[str, Any] | None = job["report"]
    return report if job["state"] == "done" else None


@contextmanager
def _opened(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """A file as it is, and a folder as a tar archive."""
    name = path.absolute().name.encode(errors="replace").decode()
    with ExitStack() as stack:
        try:
            if path.is_dir():
                content: IO[bytes] = stack.enter_context(tempfile.TemporaryFile())
                with tarfile.open(fileobj=content, mode="w", dereference=True) as archive:
                    archive.add(path, name)
                content.seek(0)
            else:
                content = stack.enter_context(path.open("rb"))
        except OSError as error:
            raise BadInput(f"Cannot read {str(error.filename)!r}: {error.strerror}.") from None
        yield name, content


@contextmanager
def _opened_with_files(script: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """A script and the files beside it that it names, as a tar archive."""
    with tempfile.TemporaryDirectory() as scratch:
        copy_with_files(script, script.name, folder := Path(scratch, "files"))
        with _opened(folder) as (_, content):
            yield f"{script.stem}.tar", content
