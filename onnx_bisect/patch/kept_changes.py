"""Which definitions a commit changes. It is kept on disk, since reading C++ is slow."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from onnx_bisect.core.records import read_cached, write_record
from onnx_bisect.core.values import digest
from onnx_bisect.history.trees import Trees
from onnx_bisect.patch.changes import changes_between
from onnx_bisect.patch.edits import Change

FOLDER = "changes"


@lru_cache(maxsize=4096)
def changed_pieces(trees: Trees, parent: str, commit: str, paths: tuple[str, ...]) -> list[Change]:
    """The changes to these files, without their edits and lines."""
    if not paths:
        return []
    file = trees.folder / FOLDER / digest(_our_code(), parent, commit, *paths)
    if (kept := read_cached(file, _parse)) is not None:
        return kept
    old, new = (
        {path: text for path in paths if (text := trees.text(tree, path))}
        for tree in (parent, commit)
    )
    content = _dump(changes_between(old, new))
    write_record(file, content)
    return _parse(content)


def _dump(changes: Sequence[Change]) -> bytes:
    rows = [(c.path, c.key, c.name, c.kind, c.how, sorted(c.touched)) for c in changes]
    return json.dumps(rows).encode()


def _parse(content: bytes) -> list[Change]:
    return [
        Change(path, key, name, kind, how, edits=(), touched=frozenset(touched))
        for path, key, name, kind, how, touched in json.loads(content)
    ]


@cache
def _our_code() -> str:
    return digest(*map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py"))))
