"""macOS and Windows, played by a Python that lacks what they lack."""

import os
import subprocess
import sys

import pytest

from onnx_bisect.cli.help import EXAMPLES
from tests.support.fake import released
from tests.support.stack import tiny_model

ON_WINDOWS = """
import os, platform, signal, sys
platform.system = lambda: "Windows"
for name in ("sched_getaffinity", "getuid", "killpg"):
    delattr(os, name)
del signal.SIGKILL, signal.SIGALRM
sys.modules.update(dict.fromkeys(["resource", "termios", "pwd", "grp", "rattler", "psycopg"]))
from onnx_bisect.cli.app import app
app(prog_name="onnx-bisect")
"""


@pytest.mark.parametrize(("system", "way"), [("Darwin", "lima"), ("Windows", "wsl --install")])
def test_every_other_command_says_how_to_get_linux(shell, monkeypatch, system, way):
    monkeypatch.setattr("platform.system", lambda: system)
    for name in EXAMPLES.keys() - {"submit"}:
        assert shell.piped(EXAMPLES[name]).status == 3, name
        assert "needs Linux" in shell.err and way in shell.err
        assert shell.piped(f"{name} --help").status == 0


def test_submit_works_on_windows_without_git(repo, serve, tmp_path):
    fix = released(repo, "P|F|P|")[2]
    api = serve()
    (tmp_path / "模型.onnxtxt").write_bytes(tiny_model("model"))
    words = f"submit 模型.onnxtxt --action infer --server {api.url} --wait -o out".split()
    done = subprocess.run(
        [sys.executable, "-c", ON_WINDOWS, *words],
        cwd=tmp_path,
        env={**os.environ, "PATH": str(tmp_path), "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert fix[:9] in done.stdout and "模型.onnxtxt" in done.stdout
    assert (tmp_path / "out/report.md").read_text("utf-8") == done.stdout
