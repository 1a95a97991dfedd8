"""Follows a page of the manual as its reader would: in one shell, in a fresh checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Collection, Mapping
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from uv import find_uv_bin

from tests.support.manual.checks import is_shown
from tests.support.manual.pages import BUILDS_ORT, COMPILES, ROOT, Command, Page
from tests.support.manual.stand_ins import stand_ins
from tests.support.servers import eventually
from tests.support.terminal import on_terminal

COLUMNS, ROWS = 80, 40
SHOWN_HOME = "~/.cache/onnx-bisect"
ASKS_STATUS = "echo $?"
PROGRESS = re.compile(r"^ ?\d+:\d\d .*\n", re.MULTILINE)
ANOTHER_HOST = re.compile(r"\w+://(?!(?:\S+@)?127\.0\.0\.1:)\S+")
SERVING = re.compile(r"Serving on (http://[\d.:]+)")


def follow(page: Page, marks: Collection[str], request: pytest.FixtureRequest) -> None:
    """Run the blocks that have these marks, and fail where the page is not borne out."""
    folder = request.getfixturevalue("tmp_path")
    with closing(Reader(folder, stand_ins(request, folder))) as reader:
        faults = reader.follow(page, marks, request.getfixturevalue("warm_home"))
    if request.config.getoption("--rewrite-manual"):
        rewrite(page, reader.differing)
    assert not faults, "\n\n".join(faults)


def rewrite(page: Page, differing: list[tuple[Command, str]]) -> None:
    assert page.path.read_text(encoding="utf-8") == page.text, "The page was edited meanwhile."
    lines = page.text.split("\n")
    for command, real in reversed(differing):
        lines[command.end : command.end + len(command.shown)] = real.splitlines()
    if differing:
        page.path.write_text("\n".join(lines), encoding="utf-8")


class Reader:
    def __init__(self, folder: Path, stand_ins: Mapping[str, Callable[[], object]]) -> None:
        self._folder, self._stand_ins = folder, stand_ins
        self._made: dict[str, str] = {}
        self._status = 0
        self._background: list[subprocess.Popen] = []
        self._checkout = folder / "onnx-bisect"
        shutil.copytree(ROOT, self._checkout, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        # What the commands so far have exported, and where they have gone.
        self._state = folder / "state.sh"
        self._state.touch()
        # The commands whose output the page does not show, and that output.
        self.differing: list[tuple[Command, str]] = []

    def follow(self, page: Page, marks: Collection[str], warm_home: Path) -> list[str]:
        faults = []
        for block in page.blocks:
            if block.file:
                (self._checkout / block.file).write_text(block.content, encoding="utf-8")
            # Builds are shared with other tests. All else starts from an empty home.
            home = warm_home if block.mark in (COMPILES, BUILDS_ORT) else self._folder / "home"
            commands = block.commands if block.mark in marks else []
            for command, following in zip(commands, [*commands[1:], None], strict=False):
                real = self._type(command.text, home)
                place = f"{page.name}:{command.end}: {command.text}"
                if self._status and not (following and following.text == ASKS_STATUS):
                    return [*faults, f"{place}\nexited with {self._status}:\n{real}"]
                if command.shown is not None and not is_shown("\n".join(command.shown), real):
                    self.differing.append((command, real))
                    faults.append(f"{place}\ndoes not print what the page shows, but:\n{real}")
        return faults

    def close(self) -> None:
        for process in self._background:
            process.terminate()
        for process in self._background:
            try:
                process.wait(30)
            finally:
                process.kill()

    def _type(self, command: str, home: Path) -> str:
        """Run a command, and return what a terminal keeps of it, in the manual's own names."""
        command, state = self._with_stand_ins(command), shlex.quote(str(self._state))
        assert not ANOTHER_HOST.search(command), f"stand_ins.py has no stand-in for {command}"
        if command.endswith("&"):
            self._start(f"source {state}\nexec {command.removesuffix('&')}", home)
            return ""
        script = f"""set +e -o pipefail; source {state}; (exit {self._status})
            {command}
            status=$?; export -n ONNX_BISECT_HOME
            {{ export -p; printf 'cd %q' "$PWD"; }} >{state}; exit $status"""
        screen, errors = on_terminal(script, self._checkout, self._env(home), COLUMNS, ROWS)
        self._status = screen.status
        text = PROGRESS.sub("", errors) + screen.text
        names = {SHOWN_HOME: str(home), "~/onnx-bisect": str(self._checkout), **self._made}
        for shown, real in names.items():
            text = re.sub(rf"{re.escape(real)}(?!\w)", shown, text)
        return "\n".join(line.rstrip() for line in text.strip("\n").split("\n"))

    def _with_stand_ins(self, command: str) -> str:
        def made(named: re.Match[str]) -> str:
            if named[0] not in self._made:
                self._made[named[0]] = str(self._stand_ins[named[0]]())
            return self._made[named[0]]

        names = "|".join(map(re.escape, self._stand_ins)) or "$^"
        return re.sub(rf"(?<!\w)(?:{names})(?!\w)", made, command)

    def _start(self, script: str, home: Path) -> None:
        log = self._folder / f"background-{len(self._background)}.log"
        with log.open("wb") as out:
            process = subprocess.Popen(
                ["bash", "-c", script],
                cwd=self._checkout,
                env=self._env(home),
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=out,
            )
        self._background.append(process)

        def said():
            assert process.poll() is None, log.read_text()
            return SERVING.search(log.read_text()) if " serve" in script else log.read_text()

        if isinstance(ready := eventually(said), re.Match):
            httpx.get(f"{ready[1]}/healthz", timeout=120, trust_env=False).raise_for_status()

    def _env(self, home: Path) -> dict[str, str]:
        folders = (Path(sys.executable).parent, Path(find_uv_bin()).parent, os.environ["PATH"])
        named = {
            "PATH": os.pathsep.join(map(str, folders)),
            "ONNX_BISECT_HOME": str(home),
            # Never the default, where a service of the developer's own may listen.
            "ONNX_BISECT_SERVER": self._with_stand_ins("http://127.0.0.1:8000"),
            "UV_TOOL_DIR": str(self._folder / "uv-tools"),
            "UV_TOOL_BIN_DIR": str(self._folder / "bin"),
            "GIT_CONFIG_GLOBAL": str(Path(__file__).with_name("gitconfig")),
            "no_proxy": ",".join(filter(None, ["127.0.0.1", os.environ.get("no_proxy")])),
        }
        unset = ("UV_RUN_RECURSION_DEPTH", "VIRTUAL_ENV")
        return {k: v for k, v in os.environ.items() if k not in unset} | named
