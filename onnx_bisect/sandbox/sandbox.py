"""Run an untrusted program: no network, read-only files, caps on memory, time and output."""

import contextlib
import logging
import os
import selectors
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from onnx_bisect.core.errors import BadInput, Cancelled, MachineError
from onnx_bisect.core.paths import BUILD_SCRIPTS, PACKAGE
from onnx_bisect.core.settings import Settings
from onnx_bisect.sandbox.namespaces import cure, system_bwrap

log = logging.getLogger(__name__)

SYSTEM_PATHS = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives")
KEPT_OUTPUT_BYTES = 128 << 10
CANCEL_POLL_SECONDS = 0.1
BASE_ENV = {
    "PATH": "/usr/bin:/bin",
    "HOME": "/tmp",
    "LC_ALL": "C.UTF-8",
    # A thread pool per core reserves address space that the memory cap counts.
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "2",
    "PYTHONHASHSEED": "0",
}
# Spares compilers and helpers page faults. The code under test keeps a heap like a user's.
HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}


@dataclass(frozen=True)
class Limits:
    seconds: float
    # Address space of each process. None for AddressSanitizer, which reserves terabytes.
    memory_bytes: int | None
    output_bytes: int = 16 << 20
    file_bytes: int = 4 << 30


@dataclass(frozen=True)
class Finished:
    """How a program ended. `output` is both streams, with the middle cut from a long one."""

    status: int
    signal: str | None
    timed_out: bool
    flooded: bool
    output: str
    seconds: float


_run_limits: ContextVar[Limits | None] = ContextVar("run_limits", default=None)


class Sandbox:
    def __init__(self, settings: Settings, find_tool: Callable[[str], Path | None]) -> None:
        """`find_tool` gives the path of bwrap, or of a program that names addresses."""
        self._settings = settings
        self.find_tool = find_tool
        # Set it from any thread to end whatever runs here, compilers included.
        self.cancelled = threading.Event()
        # Where `bwrap` is None: why, and what to do about it.
        self.refusal = "ONNX_BISECT_SANDBOX is off. Unset it to use the sandbox."
        # Only the command line sets it. It is no setting, so that no service can have it.
        self.runs_scripts_unconfined = False

    @property
    def run_limits(self) -> Limits:
        return _run_limits.get() or Limits(self._settings.run_seconds, self._settings.run_memory)

    @contextlib.contextmanager
    def under(self, seconds: float, memory_bytes: int) -> Iterator[None]:
        """Use these as the `run_limits` of this thread."""
        token = _run_limits.set(Limits(seconds, memory_bytes))
        try:
            yield
        finally:
            _run_limits.reset(token)

    @property
    def build_limits(self) -> Limits:
        return Limits(self._settings.build_seconds, 16 << 30, output_bytes=256 << 20)

    @cached_property
    def bwrap(self) -> Path | None:
        """bubblewrap, where this host lets it work. Raises if it is required and does not."""
        if self._settings.sandbox == "off":
            return None
        said = "bwrap is not installed"
        for program in filter(None, (self.find_tool("bwrap"), system_bwrap())):
            trial = subprocess.run(
                [*_isolation(program), "/bin/true"], capture_output=True, text=True, check=False
            )
            if trial.returncode == 0:
                return program
            said = trial.stderr.strip()
        self.refusal = f"This host allows no sandbox ({said}).\n{cure()}"
        if self._settings.sandbox == "require":
            raise MachineError(
                f"{self.refusal}\nOr set ONNX_BISECT_SANDBOX=off to run models unconfined."
            )
        log.warning("%s\nUntil then, models run with limits on time and memory only.", self.refusal)
        return None

    def admit_scripts(self) -> None:
        """Raises where scripts are off, or would run unconfined though nobody asked for that."""
        if not self._settings.allow_scripts:
            raise BadInput("Scripts are not run here: ONNX_BISECT_ALLOW_SCRIPTS is off.")
        self.require_for("A script")

    def require_for(self, code: str) -> None:
        """Raises where someone's code would run unconfined though nobody asked for that."""
        if not self.bwrap and not self.runs_scripts_unconfined:
            raise BadInput(
                f"{code} is someone's code, so it runs only in the sandbox. {self.refusal}\n"
                "On the command line, --unsafe-no-sandbox runs it with all of your rights."
            )

    def run(
        self,
        command: Sequence[str | Path],
        *,
        cwd: Path,
        read: Sequence[Path] = (),
        write: Sequence[Path] = (),
        env: Mapping[str, str] | None = None,
        limits: Limits | None = None,
    ) -> Finished:
        """Run `command`. It sees the system's programs, `read` and `write`, at their own paths."""
        limits = limits or self.run_limits
        caps = f"ulimit -c 0; ulimit -f {limits.file_bytes // 512}; "
        if limits.memory_bytes:
            caps += f"ulimit -v {limits.memory_bytes // 1024} 2>/dev/null; "
        # The shell stays as process 1, which would ignore abort(), and reports 128 + signal.
        argv = ["/bin/sh", "-c", caps + '"$@"; exit $?', "sh", *map(str, command)]
        if self.bwrap:
            mounts = [("--ro-bind", path) for path in read] + [("--bind", path) for path in write]
            mounts.sort(key=lambda mount: len(mount[1].parts))
            binds = [word for flag, path in mounts for word in (flag, str(path), str(path))]
            confined = ["--remount-ro", "/", "--chdir", str(cwd), "--"]
            argv = [*_isolation(self.bwrap), *binds, *confined, *argv]
        return self._supervise(argv, cwd, {**BASE_ENV, **(env or {})}, limits)

    def run_module(
        self,
        module: str,
        *arguments: str | Path,
        cwd: Path,
        read: Sequence[Path] = (),
        write: Sequence[Path] = (),
        limits: Limits | None = None,
    ) -> Finished:
        """Run one of our modules, with our own onnx, where a model cannot hurt this process."""
        ours = [Path(sys.prefix), Path(sys.base_prefix), PACKAGE, BUILD_SCRIPTS]
        libraries = _library_folders()
        path = os.pathsep.join(map(str, [*libraries, PACKAGE.parent]))
        return self.run(
            [sys.executable, "-PSm", "onnx_bisect.sandbox.helper_start", module, *arguments],
            cwd=cwd,
            read=[*ours, *libraries, *_link_chain(Path(sys.executable)), *read],
            write=write,
            env={"PYTHONPATH": path, **HUGE_PAGES},
            limits=limits,
        )

    def _supervise(
        self, argv: list[str], cwd: Path, env: Mapping[str, str], limits: Limits
    ) -> Finished:
        started = time.monotonic()
        head, tail, size, timed_out = b"", b"", 0, False
        with (
            subprocess.Popen(
                argv,
                cwd=cwd,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            ) as process,
            selectors.DefaultSelector() as selector,
        ):
            assert process.stdout
            selector.register(process.stdout, selectors.EVENT_READ)
            try:
                while size <= limits.output_bytes:
                    if self.cancelled.is_set():
                        raise Cancelled("Cancelled.")
                    if timed_out := time.monotonic() - started > limits.seconds:
                        break
                    if not selector.select(CANCEL_POLL_SECONDS):
                        continue
                    if not (chunk := os.read(process.stdout.fileno(), 1 << 16)):
                        process.wait()
                        break
                    size += len(chunk)
                    if len(head) < KEPT_OUTPUT_BYTES:
                        head += chunk
                    else:
                        tail = (tail + chunk)[-KEPT_OUTPUT_BYTES:]
            finally:
                if process.poll() is None:
                    _end_group(process, gently=not self.bwrap)
        gap = b"\n[...]\n" if size > len(head) + len(tail) else b""
        flooded = size > limits.output_bytes
        return Finished(
            status=process.returncode,
            signal=None if timed_out or flooded else signal_name(process.returncode),
            timed_out=timed_out,
            flooded=flooded,
            output=(head + gap + tail).decode(errors="replace").replace("\0", ""),
            seconds=time.monotonic() - started,
        )


def _isolation(bwrap: Path) -> list[str]:
    system = [word for path in SYSTEM_PATHS for word in ("--ro-bind-try", path, path)]
    return [
        *(str(bwrap), "--unshare-all", "--die-with-parent", "--as-pid-1", "--cap-drop", "ALL"),
        *system,
        *("--proc", "/proc", "--dev", "/dev", "--size", str(2 << 30), "--tmpfs", "/tmp"),
    ]


@cache
def _library_folders() -> list[Path]:
    """Our dependencies' folders, which `pip install --user` and uv put outside the prefix."""
    entries = [Path(each).absolute() for each in sys.path]
    return [
        each
        for each in entries
        if each.is_dir()
        and (each.name in ("site-packages", "dist-packages") or any(each.glob("onnx-*.dist-info")))
    ]


def _link_chain(path: Path) -> list[Path]:
    """Prefixes that an interpreter's symbolic links pass through, which must be visible too."""
    prefixes = []
    while path.is_symlink():
        path = path.parent / path.readlink()
        prefixes.append(path.parent.parent)
    return [prefix for prefix in prefixes if prefix != Path(prefix.root)]


def _end_group(process: subprocess.Popen[bytes], gently: bool) -> None:
    with contextlib.suppress(ProcessLookupError):
        if gently:
            # ninja puts each compiler in a group of its own, and passes SIGTERM on to them.
            os.killpg(process.pid, signal.SIGTERM)
            time.sleep(0.3)
        os.killpg(process.pid, signal.SIGKILL)


def signal_name(status: int) -> str | None:
    number = -status if status < 0 else status - 128
    return signal.Signals(number).name if 0 < number < 32 else None
