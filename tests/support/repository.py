"""A real git repository, written commit by commit."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

AUTHOR = "onnx-bisect tests <tests@localhost>"


class Repo:
    def __init__(self, path: Path) -> None:
        self.path = path
        path.mkdir(parents=True)
        self.git("init", "--quiet", "--initial-branch=main")
        self._importer = subprocess.Popen(
            ["git", "fast-import", "--quiet", "--force"],
            cwd=path,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._marks: dict[str, int] = {}
        self.tips: dict[str, str] = {}
        self.clock = 1_700_000_000

    def commit(
        self,
        changes: Mapping[str, str | bytes | None],
        message: str = "Change",
        branch: str = "main",
        parent: str | None = None,
    ) -> str:
        """None removes a file. Others see the commit after `save`."""
        mark, parent = len(self._marks) + 1, parent or self.tips.get(branch)
        stream = f"commit refs/heads/{branch}\nmark :{mark}\n".encode()
        stream += f"committer {AUTHOR} {self.clock + mark} +0000\n".encode() + _data(message)
        stream += f"from :{self._marks[parent]}\n".encode() if parent else b""
        for path, content in changes.items():
            removal, update = f"D {path}\n", f"M 100644 inline {path}\n"
            stream += removal.encode() if content is None else update.encode() + _data(content)
        self.tips[branch] = commit = self._ask(stream + f"\nget-mark :{mark}\n".encode())
        self._marks[commit] = mark
        return commit

    def point(self, ref: str, commit: str) -> str:
        self._ask(f"reset {ref}\nfrom :{self._marks[commit]}\n\nprogress done\n".encode())
        return commit

    def branch(self, name: str, commit: str) -> str:
        self.tips[name] = commit
        return self.point(f"refs/heads/{name}", commit)

    def release(self, version: str, start: str, *changes: Mapping[str, str]) -> str:
        """As ONNX does it: a branch from `start`, a new version number, then the tag."""
        branch = f"rel-{version}"
        self.branch(branch, start)
        for each in ({"VERSION_NUMBER": version}, *changes):
            self.commit(each, f"Prepare {version}", branch)
        return self.point(f"refs/tags/v{version}", self.tips[branch])

    def save(self) -> Path:
        self._ask(b"checkpoint\nprogress saved\n")
        return self.path

    def close(self) -> None:
        self._importer.communicate()

    def git(self, *arguments: str | Path, stdin: str | None = None) -> str:
        who = ("-c", "user.name=onnx-bisect tests", "-c", "user.email=tests@localhost")
        command = ["git", *who, *arguments]
        return subprocess.check_output(command, cwd=self.path, input=stdin, text=True).strip()

    def _ask(self, stream: bytes) -> str:
        self._importer.stdin.write(stream)
        self._importer.stdin.flush()
        return self._importer.stdout.readline().decode().strip()


def _data(content: str | bytes) -> bytes:
    raw = content.encode() if isinstance(content, str) else content
    return b"data %d\n%s\n" % (len(raw), raw)
