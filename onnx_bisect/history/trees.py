"""Source trees in a bare git repository: list, read, patch and compare them."""

import contextlib
import hashlib
import re
import stat
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from subprocess import PIPE

from onnx_bisect.core.errors import BadInput, MachineError
from onnx_bisect.core.lazy import git
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.history.bare import NO_CONFIG, bare_repository

# What the C++ core is made from. A commit that changes none of it needs no build.
BUILD_INPUT = re.compile(
    r"onnx/(?!test/|backend/|bin/|fuzz/|onnxifi|py_utils)"
    r"(.*\.(cc|h|hpp|inc)|[^/]*\.in\.proto|gen_proto\.py)"
)
# What a Python package has besides: its Python files, and the header of its bindings.
PYTHON_INPUT = re.compile(r"onnx/(?!test/|fuzz/).*\.py")
PACKAGE_INPUT = re.compile(rf"{BUILD_INPUT.pattern}|{PYTHON_INPUT.pattern}|onnx/py_utils\.h")
# These give a package its version and its dependencies. No patch includes them.
METADATA = ("VERSION_NUMBER", "pyproject.toml", "requirements.txt")
# Thousands of files that nothing built here reads.
UNUSED = re.compile(r"(onnx/backend/test/data|onnx/examples|docs|third_party)/")
# No source lies deeper, and each level takes a part of our stack.
MAX_DEPTH = 100


class PatchRefused(BadInput):
    """A patch does not apply."""


def as_text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


class Trees:
    """Reads and writes git trees. A `tree` is the hash of a commit or tree, so reads are cached."""

    def __init__(self, folder: Path, object_format: str = "sha1") -> None:
        self.folder = folder
        self._git = bare_repository(folder, object_format)
        self._git.update_environment(**NO_CONFIG)
        # All objects are read through one pipe, by hand: GitPython's reader knows only SHA-1.
        self._pipe = threading.Lock()
        self._reader: git.Git.AutoInterrupt | None = None
        # One object for each text, so that what is derived from it is found again by identity.
        self._text_of = lru_cache(maxsize=4096)(lambda blob: as_text(self.read(blob)))
        self.files = lru_cache(maxsize=512)(self._files)
        self._below = lru_cache(maxsize=4096)(self._list)
        # An entry of a tree object: its mode, its name and the raw hash.
        hash_bytes = hashlib.new(object_format).digest_size
        self._entry = re.compile(rb"(\d+) ([^\0]+)\0(.{%d})" % hash_bytes, re.S)
        self._patched: dict[tuple[str, str], str] = {}

    def run(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> str:
        """Run git, free of the user's colours, prefixes and external tools."""
        with tempfile.TemporaryFile() as feed:
            feed.write(stdin)
            feed.seek(0)
            command = ["-c", "core.quotepath=false", *arguments]
            output: bytes = self._git.execute(
                ["git", *command],
                istream=feed,
                env=env,
                stdout_as_string=False,
                strip_newline_in_stdout=False,
            )
        return as_text(output)

    def _files(self, tree: str) -> dict[str, str]:
        """Path to blob of every regular file that is not test data or documentation."""
        return self._below(f"{tree}^{{tree}}", "")

    def _list(self, tree: str, folder: str) -> dict[str, str]:
        """The files below one folder. Most folders are the same from one commit to the next."""
        files = {}
        for mode, name, id in self._entry.findall(self.read(tree)):
            path = folder + as_text(name)
            if ".." in path.split("/") or path.count("/") > MAX_DEPTH:
                continue
            if stat.S_ISREG(int(mode, 8)):
                files[path] = id.hex()
            elif stat.S_ISDIR(int(mode, 8)) and not UNUSED.match(f"{path}/"):
                files |= self._below(id.hex(), f"{path}/")
        return files

    def inputs(self, tree: str, which: re.Pattern[str] = BUILD_INPUT) -> dict[str, str]:
        files = self.files(tree)
        return {path: files[path] for path in _matching(which, tuple(files))}

    def input_texts(self, tree: str, which: re.Pattern[str] = BUILD_INPUT) -> dict[str, str]:
        return {path: self._text_of(blob) for path, blob in self.inputs(tree, which).items()}

    def read(self, blob: str) -> bytes:
        with self._pipe:
            reader = self._reader or self._git.cat_file("--batch", istream=PIPE, as_process=True)
            # If this is interrupted, the pipe holds half an answer and must not be used again.
            self._reader = None
            reader.stdin.write(f"{blob}\n".encode())
            reader.stdin.flush()
            header = reader.stdout.readline().split()
            size = int(header[2]) if len(header) == 3 else None
            content = bytes(reader.stdout.read(size + 1)) if size is not None else b""
            if len(content) - 1 != size:
                raise MachineError(f"Git could not read the object {blob} from {self.folder}.")
            self._reader = reader
            return content[:-1]

    def text(self, tree: str, path: str) -> str:
        """A file's text; empty where the tree has no such file."""
        blob = self.files(tree).get(path)
        return self._text_of(blob) if blob else ""

    def diff(self, old: str, new: str, *options: str, paths: Sequence[str] = ()) -> str:
        return self.run(
            "--literal-pathspecs", "diff-tree", "-r", "-p", *options, old, new, "--", *paths
        )

    def patched(self, tree: str, patch: str) -> str:
        if not patch:
            return tree
        if (tree, patch) not in self._patched:
            with self.index(tree) as env:
                try:
                    apply = ("apply", "--cached", "--whitespace=nowarn")
                    self.run(*apply, stdin=as_bytes(patch), env=env)
                except git.GitCommandError as error:
                    reason = error.stderr.strip().removeprefix("stderr: ").strip("'\n")
                    raise PatchRefused(f"The patch does not apply: {reason}") from error
                self._patched[tree, patch] = self.run("write-tree", env=env).strip()
        return self._patched[tree, patch]

    def with_files(self, tree: str, changes: Mapping[str, str | None]) -> str:
        """`tree` with these files' text replaced; None removes a file."""
        nothing = "0" * len(tree)
        rows = [
            f"0 {nothing}\t{path}\0" if text is None else f"100644 {self._store(text)}\t{path}\0"
            for path, text in changes.items()
        ]
        with self.index(tree) as env:
            self.run("update-index", "-z", "--index-info", stdin=as_bytes("".join(rows)), env=env)
            return self.run("write-tree", env=env).strip()

    def _store(self, text: str) -> str:
        return self.run("hash-object", "-w", "--stdin", stdin=as_bytes(text)).strip()

    @contextlib.contextmanager
    def index(self, tree: str) -> Iterator[dict[str, str]]:
        """The environment of a temporary index that holds `tree`."""
        with scratch_folder() as folder:
            env = {"GIT_INDEX_FILE": f"{folder}/index"}
            self.run("read-tree", tree, env=env)
            yield env


@lru_cache(maxsize=64)
def _matching(which: re.Pattern[str], paths: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(which.fullmatch, paths))
