"""Git repositories made of real source packages, for searches with the real compiler."""

import difflib
import tempfile
from dataclasses import dataclass
from pathlib import Path

from onnx_bisect.core.settings import Settings
from onnx_bisect.workspace import Workspace
from tests.support.repository import Repo

INFERENCE = ("onnx/shape_inference/implementation.cc", "onnx/shape_inference/implementation.h")
CHECKER = "onnx/checker.cc"


def sources(version: str) -> dict[str, bytes]:
    history = Workspace(Settings(repo="published")).history
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, blob in history.trees.files(history.revision(history.resolve(version))).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(history.trees.read(blob))
        files = (each for each in sorted(folder.rglob("[!.]*")) if each.is_file())
        return {str(each.relative_to(folder)): each.read_bytes() for each in files}


def hunk_by_hunk(old: bytes, new: bytes) -> list[bytes]:
    """The file after each hunk in turn."""
    before, after = old.splitlines(True), new.splitlines(True)
    hunks = difflib.SequenceMatcher(None, before, after).get_grouped_opcodes(3)
    ends = [(hunk[-1][2], hunk[-1][4]) for hunk in hunks]
    return [b"".join(after[:done] + before[rest:]) for rest, done in ends]


def with_function(text: bytes, number: int) -> bytes:
    """A change that a compiler cannot skip, as it could a comment."""
    guard = f"STEP_{number}"
    function = f"inline int step_{number}() {{ return {number}; }}"
    return text + f"\n#ifndef {guard}\n#define {guard}\n{function}\n#endif\n".encode()


@dataclass(frozen=True)
class Planted:
    introduced: str
    fix: str
    unbuildable: tuple[str, ...]


def from_two_packages(repo: Repo) -> Planted:
    """1.14.0 becomes 1.14.1 in over 30 commits. The local-function segfault comes and goes."""
    old, new = sources("1.14.0"), sources("1.14.1")
    changed = [path for path in new if path not in INFERENCE and old.get(path) != new[path]]
    changes = [
        {path: text}
        for path in changed
        # Half of a change to C++ may not compile, and the gaps are to lie where they are put.
        for text in (
            [new[path]]
            if path.endswith((".h", ".cc"))
            else hunk_by_hunk(old.get(path, b""), new[path])
        )
    ]
    tree, unbuildable = {}, []

    def commit(files: dict[str, bytes], message: str) -> str:
        tree.update(files)
        return repo.commit(files, message)

    def carry_on(share: int) -> None:
        for _ in range(-(-len(changes) // share)):
            commit(step := changes.pop(0), f"Update {next(iter(step))}")
        for number in range(len(repo._marks), len(repo._marks) + 2):
            commit({"docs/Notes.md": b"Note %d\n" % number}, "Add a note")
            commit({CHECKER: with_function(tree[CHECKER], number)}, "Extend the checker")

    def break_and_mend() -> None:
        sound = tree[CHECKER]
        unbuildable.append(commit({CHECKER: sound + b"int half_written(\n"}, "Start a change"))
        unbuildable.append(commit({"docs/Notes.md": b"Soon\n"}, "Announce it"))
        commit({CHECKER: with_function(sound, len(repo._marks))}, "Finish the change")

    commit(old | {path: new[path] for path in INFERENCE}, "Import the sources")
    carry_on(5)
    introduced = commit({path: old[path] for path in INFERENCE}, "Simplify inference of calls")
    carry_on(4)
    repo.release("1.14.0", repo.tips["main"])
    break_and_mend()
    carry_on(3)
    fix = commit({path: new[path] for path in INFERENCE}, "Rework inference of calls")
    carry_on(2)
    break_and_mend()
    carry_on(1)
    repo.release("1.14.1", repo.tips["main"])
    repo.save()
    return Planted(introduced, fix, tuple(unbuildable))
