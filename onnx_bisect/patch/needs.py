"""Which changes need which others: to compile, or to complete a move.

The first is guessed from names, and corrected from the compiler's errors or Python's.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import PurePosixPath

from onnx_bisect.core.observation import Observation
from onnx_bisect.patch.edits import Change
from onnx_bisect.patch.languages import is_python
from onnx_bisect.patch.moves import Moves, reachable

ERROR = re.compile(r"^(?:\./)?(onnx/[\w/.-]+):(\d+):\d+: (?:fatal )?error: (.*)", re.M)
UNDEFINED = re.compile(r"undefined (?:symbol: |reference to `)([\w:]+)")
QUOTED = re.compile(r"['\u2018](?:[\w:]+::)?(\w+)")
INCLUDED = re.compile(r'#\s*include\s*["<]([^">]+)')
# What Python raises where a hunk lacks another. Any other exception may be a step toward the fix.
INCOHERENT = (
    *("NameError", "UnboundLocalError", "AttributeError", "ImportError", "ModuleNotFoundError"),
    *("TypeError", "SyntaxError", "IndentationError"),
)
MISSED = re.compile(r"(?:name|attribute|named) '(?:[\w.]*\.)?(\w+)'|(\w+)\(\) ")
FUTURE = "from __future__ import"


def as_errors(seen: Observation) -> str | None:
    """A run that tripped over half a change, as a compiler would report it: a line for a frame."""
    if seen.exception not in INCOHERENT:
        return None
    missed = MISSED.search(seen.message or "")
    name = f"'{missed[1] or missed[2]}'" if missed else seen.exception
    return "".join(f"{each.file}:{each.line}:1: error: {name}\n" for each in seen.traceback)


def names_python_misses(message: str) -> list[str]:
    """The names that an exception's message complains of."""
    return [name or function for name, function in MISSED.findall(message)]


def missing_names(log: str) -> list[str]:
    """The names that a compiler's or linker's errors complain of."""
    names = [name for _, _, text in ERROR.findall(log) for name in QUOTED.findall(text)[:1]]
    names += [symbol.rpartition("::")[2] for symbol in UNDEFINED.findall(log)]
    return list(dict.fromkeys(names))


class Needs:
    def __init__(self, changes: Sequence[Change], old_words: Collection[str], moves: Moves) -> None:
        """`old_words` are the names that the old tree defines."""
        self._changes = changes
        self._by_name: dict[str, list[Change]] = defaultdict(list)
        self._new_modules: dict[str, list[Change]] = defaultdict(list)
        # New annotations may be valid only with a file's new `from __future__ import`.
        self._futures: dict[str, list[Change]] = defaultdict(list)
        for change in changes:
            self._by_name[change.name].append(change)
            if is_python(change.path) and change.kind == "file":
                self._new_modules[_module(change.path)].append(change)
            elif FUTURE in change.key and change.how == "added":
                self._futures[change.path].append(change)
        self._old_words = old_words
        self._needs = {each: self._direct(each) | moves.completing([each]) for each in changes}

    def closure(self, changes: Iterable[Change]) -> set[Change]:
        return reachable(changes, lambda change: self._needs[change])

    def without(self, changes: Collection[Change], dropped: Collection[Change]) -> list[Change]:
        """`changes` without the dropped ones, and without those that need them."""
        return [each for each in changes if self.closure([each]).isdisjoint(dropped)]

    def remedy(self, tried: Collection[Change], log: str) -> set[Change]:
        """The further changes that a compiler's errors ask for."""
        named = {each for name in missing_names(log) for each in self._by_name.get(name, ())}
        paths = {path for path, _, _ in ERROR.findall(log)}
        includes = {
            each
            for each in self._changes
            if each.kind == "include" and each.how == "added" and each.path in paths
        }
        return self.closure(named) - set(tried) or self.closure(includes) - set(tried)

    def _direct(self, change: Change) -> set[Change]:
        if is_python(change.path):
            return self._in_python(change) - {change}
        needed = {
            other
            for word in change.words & self._by_name.keys()
            for other in self._by_name[word]
            if not is_python(other.path)
            if other.kind != "operator" and other.how == "added" and word not in self._old_words
            if other.path == change.path or not _is_private(other, self._by_name[word])
        }
        if change.how == "interface":
            # Its declaration, and its callers.
            needed |= {each for each in self._by_name[change.name] if each.how == "interface"}
        if change.kind in ("include", "file"):
            lines = "\n".join(line for edit in change.edits for line in edit.lines)
            headers = {PurePosixPath(name).stem for name in INCLUDED.findall(lines)}
            needed |= {
                each
                for each in self._changes
                if (each.kind, each.how) == ("file", "added")
                and PurePosixPath(each.path).stem in headers
            }
        return needed - {change}

    def _in_python(self, change: Change) -> set[Change]:
        """The new names of its own file; and those of the modules that it names or imports from."""
        needed = set(self._futures.get(change.path, ()))
        for word in change.words:
            needed.update(self._new_modules.get(word, ()))
            for other in self._by_name.get(word, ()):
                is_shared = other.kind != "import" and _module(other.path) in change.words
                if other.how == "added" and (other.path == change.path or is_shared):
                    needed.add(other)
        return needed


def _module(path: str) -> str:
    return PurePosixPath(path.removesuffix("/__init__.py")).stem


def _is_private(change: Change, namesakes: Sequence[Change]) -> bool:
    return change.path.endswith(".cc") and all(each.path.endswith(".cc") for each in namesakes)
