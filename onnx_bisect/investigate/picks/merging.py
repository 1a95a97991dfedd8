"""Cherry-picks without a checkout. Git merges; a conflict is shown and never resolved."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from onnx_bisect.core.lazy import git
from onnx_bisect.core.scratch import scratch_folder
from onnx_bisect.core.values import Value
from onnx_bisect.history.trees import Trees, as_bytes

HUNK = re.compile(r"^<{7} .*?^>{7} [^\n]*$", re.M | re.S)
MAX_HUNKS, MAX_HUNK_CHARACTERS = 10, 4000


class Conflict(Value):
    path: str
    # Each with git's markers: the branch's side, the fix's parent, then the fix.
    hunks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Merged:
    # None where it conflicts.
    tree: str | None
    conflicts: tuple[Conflict, ...] = ()
    # Where it conflicts: the tree in which those files stay as the branch has them.
    rest: str | None = None


@lru_cache(maxsize=16384)
def pick(trees: Trees, onto: str, old: str, new: str) -> Merged:
    """The change from `old` to `new`, merged into `onto`."""
    with scratch_folder() as scratch:
        work = scratch / "tree"
        work.mkdir()
        env = {
            "GIT_INDEX_FILE": f"{scratch}/index",
            "GIT_WORK_TREE": str(work),
            f"GITHEAD_{onto}": "the branch",
            f"GITHEAD_{new}": "the fix",
        }
        inside = ("-C", str(work), "-c", "merge.conflictStyle=diff3", "-c", "core.symlinks=false")
        trees.run(*inside, "read-tree", onto, env=env)
        try:
            trees.run(*inside, "merge-recursive", old, "--", onto, new, env=env)
        except git.GitCommandError:
            rows = trees.run(*inside, "ls-files", "--unmerged", "-z", env=env).split("\0")[:-1]
            if not rows:
                raise
            paths = dict.fromkeys(row.split("\t", 1)[1] for row in rows)
            conflicts = tuple(_conflict(work, path) for path in paths)
            restore = ("--literal-pathspecs", "reset", "-q", onto, "--pathspec-from-file=-")
            listed = as_bytes("\0".join(paths))
            trees.run(*inside, *restore, "--pathspec-file-nul", stdin=listed, env=env)
            return Merged(None, conflicts, trees.run(*inside, "write-tree", env=env).strip())
        return Merged(trees.run(*inside, "write-tree", env=env).strip())


def _conflict(work: Path, path: str) -> Conflict:
    """A file that one side lacks has no hunks."""
    file = work / path
    text = file.read_text("utf-8", "replace") if file.is_file() else ""
    hunks = (hunk[:MAX_HUNK_CHARACTERS] for hunk in HUNK.findall(text)[:MAX_HUNKS])
    return Conflict(path=path.encode(errors="replace").decode(), hunks=tuple(hunks))
