"""What was typed and where the files went, from which a screen makes its next command."""

import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from onnx_bisect.cli.local_refs import as_typed
from onnx_bisect.cli.request import Request
from onnx_bisect.investigate.arguments import file_arguments, option_arguments

PROGRAM = "onnx-bisect"
# The commands that take --runtime-src.
BUILD_THE_RUNTIME = ("find", "run", "bump", "build")


@dataclass(frozen=True)
class Next:
    # What the command answers.
    question: str
    words: Sequence[str]

    @property
    def line(self) -> str:
        return " ".join(map(quoted, self.words))


@dataclass(frozen=True)
class Session:
    request: Request
    # The path or link of the whole report.
    whole: str | None = None
    files: tuple[Path, ...] = ()
    # The service that did the job.
    server: str | None = None

    def having_saved(self, files: Sequence[Path]) -> "Session":
        return replace(self, whole=short(files[0]), files=tuple(files))

    def typed(self, *names: str) -> dict[str, object]:
        """These options, or all, as far as they were given."""
        request = self.request
        given = request.options.model_dump(mode="json", exclude_defaults=True) | {**request.files}
        given |= {name: as_typed(path) for name, path in request.local.items()}
        return {name: value for name, value in given.items() if not names or name in names}

    def on(self, model: Path | None, inputs: Path | None) -> "Session":
        return replace(
            self,
            request=replace(self.request, model=model, inputs=inputs, packages=(), unsafe=False),
        )

    def next(self, question: str, kind: str, **options: object) -> Next:
        """Another job on the same model, with the same history and home or the same service."""
        request, words = self.request, []
        if request.model:
            inputs = short(request.inputs) if request.inputs else None
            words = file_arguments(short(request.model), inputs)
        words += option_arguments(options | (request.script_options if request.model else {}))
        if self.server:
            sending = ["--kind", kind, "--server", self.server, "--wait"]
            return Next(question, [*program(), "submit", *words, *sending])
        if kind in BUILD_THE_RUNTIME:
            words += option_arguments({"runtime_build": request.runtime_build})
        taken = ["repo", "home", *["runtime_src"] * (kind in BUILD_THE_RUNTIME)]
        return Next(question, [*program(), kind, *words, *self._settings(*taken)])

    def doctor(self) -> Next:
        if self.server:
            return Next("Is the service sound?", ["curl", f"{self.server}/readyz"])
        words = [*program(), "doctor", *self._settings("repo", "home")]
        return Next("Can this machine fetch, build and run?", words)

    def cache(self) -> Next:
        if self.server:
            return Next("Which builds does it hold?", ["curl", f"{self.server}/api/v1/builds"])
        return Next("How full is the cache?", [*program(), "cache", *self._settings("home")])

    def _settings(self, *names: str) -> list[str]:
        return option_arguments({name: self.request.settings.get(name) for name in names})


def program() -> list[str]:
    """How the user's shell can start this program."""
    if launcher := os.environ.get("ONNX_BISECT_LAUNCHER"):
        return [launcher]
    started = Path(sys.argv[0]).absolute()
    if started.stem != PROGRAM:
        return [sys.executable, "-m", "onnx_bisect"]
    found = shutil.which(PROGRAM)
    # `uv run` puts the environment on our PATH, and not on the shell's.
    if found and started.samefile(found) and "UV_RUN_RECURSION_DEPTH" not in os.environ:
        return [PROGRAM]
    return [short(started) if started.parent != Path.cwd() else f"./{started.name}"]


def short(path: Path) -> str:
    """Relative, where it lies below the current folder."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def quoted(word: str) -> str:
    """For a shell, with nothing in it that a terminal would act on."""
    if word.isprintable():
        return shlex.quote(word)
    plain = (
        chr(byte) if chr(byte).isascii() and chr(byte).isalnum() else f"\\x{byte:02x}"
        for byte in os.fsencode(word)
    )
    return f"$'{''.join(plain)}'"
