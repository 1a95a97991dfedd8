"""The command line inside the test's process, with the fake builder, on a pseudo-terminal."""

import contextlib
import io
import shlex
import sys
from dataclasses import dataclass

import pytest

from onnx_bisect.cli.app import app
from tests.support.fake import FakeWorkspace
from tests.support.stack import tiny_model
from tests.support.terminal import Screen, terminal


@dataclass
class Shell:
    """`err` is the standard error of the last command."""

    monkeypatch: pytest.MonkeyPatch
    err: str = ""

    def __call__(self, command: str, columns: int = 80, rows: int = 24) -> Screen:
        self.monkeypatch.setenv("COLUMNS", str(columns))
        self.monkeypatch.setenv("LINES", str(rows))
        with (
            terminal(columns, rows) as (slave, screen),
            open(slave, "w", encoding="utf-8", closefd=False) as out,
        ):
            screen.status = self._run(command, out)
        return screen

    def piped(self, command: str) -> Screen:
        out = io.StringIO()
        status = self._run(command, out)
        return Screen(out.getvalue(), status)

    def _run(self, command: str, out) -> int:
        err = io.StringIO()
        with (
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
            pytest.raises(SystemExit) as ended,
        ):
            app(shlex.split(command.removeprefix("onnx-bisect ")), prog_name="onnx-bisect")
        self.err = err.getvalue()
        return ended.value.code


@pytest.fixture
def shell(repo, tmp_path, monkeypatch) -> Shell:
    """In a folder that holds model.onnxtxt. Call `repo.save()` before the first command."""
    (tmp_path / "model.onnxtxt").write_bytes(tiny_model("model"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("onnx_bisect.workspace.Workspace", FakeWorkspace)
    monkeypatch.setattr(sys, "argv", ["onnx-bisect"])
    monkeypatch.delenv("NO_COLOR", raising=False)
    settings = {"REPO": repo.path, "HOME": tmp_path / "home", "LAUNCHER": "onnx-bisect"}
    for name, value in settings.items():
        monkeypatch.setenv(f"ONNX_BISECT_{name}", str(value))
    monkeypatch.setenv("TERM", "xterm-256color")
    return Shell(monkeypatch)
