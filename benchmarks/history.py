"""Histories that really build: a release of onnx, some of its real bugs, and their fixes.

The commits between the fixes change the files that ONNX's own commits changed, in their order.
"""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from examples import EXAMPLES
from onnx_bisect.history.trees import BUILD_INPUT, PACKAGE_INPUT
from onnx_bisect.patch.languages import is_python
from tests.support.packages import INFERENCE, sources, with_function
from tests.support.replay import table_rows
from tests.support.repository import Repo

COMMITS = 110
SPLIT = "onnx/version_converter/adapters/split_17_18.h"
ENCODER = "onnx/defs/traditionalml/defs.cc"
EXTRACTOR = "onnx/utils.py"


@dataclass(frozen=True)
class Bug:
    name: str
    model: Path
    options: tuple[str, ...]
    fix: str


@dataclass(frozen=True)
class Made:
    first: str
    last: str
    bugs: list[Bug]
    touching_core: int
    touching_headers: int


def make_history(path: Path, shared: Path) -> Made:
    """1.14.0, and three fixes in its C++."""
    tree, cases = sources("1.14.0"), shared / "cases" / "bugs"
    head, name, tail = tree[ENCODER].partition(b"    OneHotEncoder,\n")
    start = b"[](InferenceContext& ctx) {\n"
    guarded = tail.replace(start, start + b"if (!hasInputShape(ctx, 0)) return;\n", 1)
    later = sources("1.14.1")
    fixes = {
        13: (
            "onehotencoder-after-custom-op",
            ("--action", "check-full"),
            {ENCODER: head + name + guarded},
        ),
        58: (EXAMPLES[0].name, ("--action", "infer"), {each: later[each] for each in INFERENCE}),
        97: (
            "convert-split-to-18",
            ("--action", "convert:18", "--expect", "valid"),
            {SPLIT: sources("1.17.0")[SPLIT]},
        ),
    }
    steps: dict[str, list[int]] = {}

    def text(file: str) -> bytes:
        made: bytes = tree[file]
        for number in steps.get(file, ()):
            made = with_function(made, number * 1000 + sorted(tree).index(file))
        return made

    changed, bugs = _stretch(shared, set(tree)), []
    with closing(Repo(path)) as repo:
        first = repo.commit(tree, "Import onnx 1.14.0")
        for number, files in enumerate(changed):
            if number in fixes:
                case, options, fixed = fixes[number]
                tree |= fixed
                commit = repo.commit({file: text(file) for file in fixed})
                bugs.append(Bug(case, cases / case / "model.onnx", options, commit))
            for file in files:
                steps.setdefault(file, []).append(number)
            last = repo.commit(
                {"docs/Notes.md": str(number)} | {file: text(file) for file in files}
            )
        repo.save()
    return Made(first, last, bugs, *_counts(changed))


def make_python_history(path: Path, shared: Path) -> Made:
    """1.17.0, and a fix in its Python. The two ends are tagged as 1.17.0 and 1.18.0."""
    tree, name = sources("1.17.0"), "extract-omitted-names"
    changed, ends = _stretch(shared, set(tree), PACKAGE_INPUT), ("1.17.0", "1.18.0")
    with closing(Repo(path)) as repo:
        first = repo.commit(tree, "Import onnx 1.17.0")
        for number, files in enumerate(changed):
            if number == 58:
                tree[EXTRACTOR] = sources(ends[1])[EXTRACTOR]
                fix = repo.commit({EXTRACTOR: tree[EXTRACTOR]})
            for file in files:
                step = number * 10_000 + sorted(tree).index(file)
                in_python = tree[file] + f"\n\ndef _step_{step}():\n    pass\n".encode()
                tree[file] = in_python if file.endswith(".py") else with_function(tree[file], step)
            last = repo.commit({"docs/Notes.md": str(number)} | {f: tree[f] for f in files})
        for version, commit in zip(ends, (first, last), strict=True):
            repo.release(version, commit)
        repo.save()
    script = shared / "cases" / "scripts" / name / "repro.py"
    bug = Bug(name, script, ("--bad", ends[0], "--good", ends[1]), fix)
    return Made(first, last, [bug], *_counts(changed))


def make_case_history(path: Path, shared: Path, bad: str, good: str) -> str:
    """The release `bad`, and later all that `good` changes as one commit, which this gives."""
    tree = sources(bad)
    changed = _stretch(shared, set(sources("1.14.0")))
    with closing(Repo(path)) as repo:
        first = repo.commit(tree, f"Import onnx {bad}")
        steps: dict[str, list[int]] = {}

        def text(file: str) -> bytes:
            made: bytes = reduce(with_function, steps.get(file, ()), tree[file])
            return made

        for number, files in enumerate(changed):
            if number == 58:
                gone, tree = dict.fromkeys(tree), sources(good)
                fix: str = repo.commit(gone | {file: text(file) for file in tree})
            present = [file for file in files if file in tree]
            for file in present:
                steps.setdefault(file, []).append(number * 10_000 + sorted(tree).index(file))
            last = repo.commit({"docs/Notes.md": str(number)} | {f: text(f) for f in present})
        for version, commit in ((bad, first), (good, last)):
            repo.release(version, commit)
        repo.save()
    return fix


def _stretch(
    shared: Path, present: set[str], inputs: re.Pattern[str] = BUILD_INPUT
) -> list[list[str]]:
    """The first run of real commits of which 35% touch the C++ core, and half of those a header."""
    changed = [
        [file for file in files if file in present] for files in _main_since_2023(shared, inputs)
    ]
    for start in range(len(changed) - COMMITS):
        core, headers = _counts(stretch := changed[start : start + COMMITS])
        if core >= 0.35 * COMMITS and headers >= core / 2:
            return stretch
    raise SystemExit("The history has no such run of commits.")


def _main_since_2023(shared: Path, inputs: re.Pattern[str]) -> Iterator[list[str]]:
    for row in table_rows(shared / "history" / "commits.tsv"):
        if row["on_main"] == "1" and row["date"] >= "2023":
            files = filter(inputs.fullmatch, row["paths"].split())
            yield [file for file in files if file.endswith((".cc", ".h")) or is_python(file)]


def _counts(changed: list[list[str]]) -> tuple[int, int]:
    headers = sum(any(file.endswith(".h") for file in files) for files in changed)
    return sum(not all(map(is_python, files)) for files in changed), headers
