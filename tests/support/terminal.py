"""Running commands on a pseudo-terminal, and reading what they drew."""

import contextlib
import fcntl
import os
import pty
import re
import struct
import subprocess
import termios
import tty
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

MARKDOWN = re.compile(r"\*\*|\|\s*---|```|</?details|^#+ |\\[`*_\[<|#]|\]\(http", re.MULTILINE)
COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@dataclass
class Screen:
    raw: str = ""
    status: int = 0

    @property
    def text(self) -> str:
        return COLOUR.sub("", self.raw)

    @property
    def next(self) -> str:
        last = self.text.rstrip("\n").rpartition("\n")[2]
        assert last.startswith("Next: "), self.text
        return last.removeprefix("Next: ")

    def rows(self, columns: int) -> int:
        return sum(max(1, -(-len(row) // columns)) for row in self.text.splitlines())


@contextlib.contextmanager
def terminal(columns: int = 80, rows: int = 24) -> Iterator[tuple[int, Screen]]:
    """The descriptor to write to, and the screen, which is filled at the end."""
    master, slave = pty.openpty()
    tty.setraw(slave)
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def read() -> bytes:
        chunks = []
        # Linux answers EIO once the other end is closed.
        with contextlib.suppress(OSError):
            while chunk := os.read(master, 1 << 16):
                chunks.append(chunk)
        return b"".join(chunks)

    screen = Screen()
    with ThreadPoolExecutor(1) as pool:
        reading = pool.submit(read)
        try:
            yield slave, screen
        finally:
            os.close(slave)
            screen.raw = reading.result().decode()
            os.close(master)


def on_terminal(command: str, cwd, env, columns: int = 80, rows: int = 24) -> tuple[Screen, str]:
    """A shell command's standard output on a terminal, and its standard error."""
    env = {name: value for name, value in env.items() if name not in ("NO_COLOR", "FORCE_COLOR")}
    env |= {"TERM": "xterm-256color", "COLUMNS": str(columns), "LINES": str(rows)}
    with terminal(columns, rows) as (slave, screen):
        done = subprocess.run(
            ["bash", "-e", "-c", command],
            cwd=cwd,
            env=env | {"PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            stdout=slave,
            stderr=subprocess.PIPE,
            text=True,
            check=False,
        )
    screen.status = done.returncode
    return screen, done.stderr
