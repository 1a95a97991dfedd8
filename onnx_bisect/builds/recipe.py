"""Choose the exact sources of a build from a tree and a scope, whatever its version number."""

import posixpath
import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from onnx_bisect.builds.adapters import CONVERTER, REGISTRY, slice_adapters
from onnx_bisect.builds.slicing import (
    listed_operators,
    slice_operator_sets,
    slice_operators,
    with_optional_operators,
)
from onnx_bisect.core.observation import Scope
from onnx_bisect.core.paths import BUILD_SCRIPTS
from onnx_bisect.core.values import digest
from onnx_bisect.patch.outline import OPERATOR

SCRIPTS = BUILD_SCRIPTS / "onnx_core"
RECIPE = tomllib.loads((SCRIPTS / "recipe.toml").read_text("utf-8"))
OUR_FILES = {
    f"probe/{file.name}": file.read_text("utf-8")
    for file in (*sorted(SCRIPTS.glob("*.[cht]*")), BUILD_SCRIPTS / "crash_report.h")
}
CONFIG = "probe/probe_config.h"
REGISTRATION = "probe/registration.cc"
PROBE_UNITS = ("probe/harness.cc", "probe/actions.cc")
OPERATOR_SETS = re.compile(r"onnx/defs/operator_sets\w*\.h")
# Every slim build has this operator, because the self-test's model uses it.
KNOWN_GOOD_OPERATOR = "Identity"
# The engine skips ahead to a line break, but would try ^ at every character.
INCLUDE = re.compile(r'\n[^\S\n]*#\s*include\s*["<]([^">]+)[">]')


@dataclass(frozen=True)
class Sources:
    """All that a build may read, by path."""

    files: Mapping[str, str]
    # `units` must compile; `spare_units` only if the linker misses what they define.
    units: tuple[str, ...]
    spare_units: tuple[str, ...] = ()
    # For each sliced file, the line of the whole file that each of its lines came from.
    origins: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    absent_operators: tuple[str, ...] = ()
    # Units that must compile with no others before them, as they do in ONNX's own build.
    alone: tuple[str, ...] = ()

    @cached_property
    def digest(self) -> str:
        contents = (_digest_of(self.files[path]) + path for path in sorted(self.files))
        return digest(*contents, *self.units, *self.alone)

    def origin(self, path: str | None, line: int | None) -> int | None:
        """The line of the whole file that a line of this build came from."""
        origins = self.origins.get(path or "", ())
        return origins[line - 1] if line and line <= len(origins) else line

    def reach(self, *units: str) -> set[str]:
        """These units and the files that they include."""
        return _included(units, self.files)


def gather(tree: Mapping[str, str], scope: Scope | None) -> Sources:
    """The sources that a build of `scope` needs. `tree` is the text of every build input."""
    files = {**tree, **OUR_FILES, CONFIG: _config(tree, scope)}
    files.pop(RECIPE["bindings"], None)
    units = [path for path in tree if path.endswith(".cc") and path in files]
    sets = list(filter(OPERATOR_SETS.fullmatch, tree))
    if scope is None:
        files |= {path: with_optional_operators(tree[path]) for path in sets}
        return with_includes(files, [*PROBE_UNITS, *units], [])
    defining = {path: files[path] for path in units if defines_operators(files[path])}
    changed = set(scope.changed)
    whole = [unit for unit in units if changed and changed & _included([unit], files)]
    wanted = [*whole, *PROBE_UNITS, *(unit for unit in RECIPE["core"] if unit in files)]
    if scope.operators is None:
        return replace(with_includes(files, [*wanted, *defining], units), alone=tuple(whole))

    listed = frozenset[str]().union(*(listed_operators(tree[path]) for path in sets))
    operators, headers = {*scope.operators, KNOWN_GOOD_OPERATOR}, {}
    if "convert" in scope.family.split("+") and REGISTRY in tree:
        # The proof of a patch compiles every adapter that it may affect.
        known = frozenset() if any(unit.startswith(CONVERTER) for unit in whole) else listed
        headers[REGISTRY], operators = slice_adapters(tree, operators, known)
    slices, defined = slice_operators(defining, sorted(operators), whole)
    files |= {path: each.text for path, each in (slices | headers).items()}
    files[REGISTRATION] = ""
    for path in sets:
        files[path], unit = slice_operator_sets(tree[path], frozenset(defined))
        files[REGISTRATION] += unit
    sources = with_includes(files, [*slices, *wanted, REGISTRATION], set(units) - set(defining))
    origins = {path: each.origins for path, each in (slices | headers).items()}
    absent = tuple(sorted(listed - defined))
    return replace(sources, origins=origins, absent_operators=absent, alone=tuple(whole))


def with_includes(files: Mapping[str, str], units: list[str], others: Iterable[str]) -> Sources:
    """Add the .cc file of each included header as a spare unit, and drop unused headers."""
    optional = set(others) - set(units)
    spare: set[str] = set()
    while True:
        reached = _included([*units, *spare], files)
        behind = {path.removesuffix(".h") + ".cc" for path in reached} & optional
        if behind <= spare:
            break
        spare |= behind
    reached |= {path for path in files if not path.endswith((".cc", ".h", ".hpp", ".inc"))}
    needed = {path: files[path] for path in sorted({*reached, *OUR_FILES})}
    return Sources(needed, tuple(dict.fromkeys(units)), tuple(sorted(spare)))


def _config(tree: Mapping[str, str], scope: Scope | None) -> str:
    lines = [] if scope else ["#define PROBE_SCHEMAS"]
    for family, header in RECIPE["entries"].items():
        if header in tree and (scope is None or family in (*scope.family.split("+"), "infer")):
            lines += [f'#include "{header}"', f"#define PROBE_{family.upper()}"]
    for macro, sign in RECIPE["binding_habits"].items():
        if _has(sign, tree.get(RECIPE["bindings"], "")):
            lines.append(f"#define {macro}")
    return "".join(f"{line}\n" for line in lines)


def _included(roots: Iterable[str], files: Mapping[str, str]) -> set[str]:
    reached, waiting = set[str](), set(roots)
    while waiting:
        if (path := waiting.pop()) not in reached and path in files:
            reached.add(path)
            waiting |= _includes(path, files[path]) - reached
    return reached


@lru_cache(maxsize=8192)
def _includes(path: str, text: str) -> frozenset[str]:
    folders = ("", posixpath.dirname(path))
    names = INCLUDE.findall(f"\n{text}")
    return frozenset(_path_in(folder, name) for name in names for folder in folders)


@lru_cache(maxsize=8192)
def _path_in(folder: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(folder, name))


@lru_cache(maxsize=8192)
def _digest_of(text: str) -> str:
    return digest(text)


@lru_cache(maxsize=4096)
def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text))


def defines_operators(text: str) -> bool:
    return _has(f"(?m)^{OPERATOR.pattern}", text)
