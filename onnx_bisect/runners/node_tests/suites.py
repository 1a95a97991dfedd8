"""The node tests of one ONNX: shipped in its wheel or its repository, or else generated."""

import json
import shutil
import tarfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from onnx_bisect.builds.wheels import Wheel
from onnx_bisect.core.errors import BadInput, BisectError
from onnx_bisect.core.folders import make_once
from onnx_bisect.core.observation import Observation, RunRequest
from onnx_bisect.core.tars import extract_files
from onnx_bisect.core.values import Value, digest
from onnx_bisect.history.history import History
from onnx_bisect.runners.bench import Bench
from onnx_bisect.runners.node_tests import scripts

DATA = "onnx/backend/test/data"
# The tests' Python sources, and the reference implementation that some of them call.
GENERATORS = ("onnx/backend/test/case", "onnx/reference")
# In a suite's folder: its tests in ONNX's own layout.
ORIGINALS = "originals.zip"


class SuiteSource(Value):
    """All that any machine needs to make a suite."""

    # The wheel that has the tests, or for a commit the one that its generators run on.
    release: str
    commit: str | None
    # The versions of each operator that has others at the commit than in that wheel.
    other_versions: dict[str, list[int]]
    # A search wants these tests alone, which these modules generate. Empty is all.
    only: tuple[str, ...] = ()
    generators: tuple[str, ...] = ()


class NoTests(BisectError):
    """An ONNX neither ships nor generates any node test."""


def list_tests(bench: Bench, request: RunRequest) -> Observation:
    try:
        _, suite = open_suite(bench, SuiteSource.model_validate_json(request.options["suite"]))
    except NoTests as error:
        return Observation(outcome="tool_error", message=str(error))
    return Observation(outcome="ok", answer=suite)


def open_suite(bench: Bench, source: SuiteSource) -> tuple[Path, dict[str, Any]]:
    """The folder of a suite's packed tests, made if need be, and what it holds."""
    key = digest(source.model_dump_json(), scripts.VERSION)
    folder = bench.settings.home / "bump" / "suites" / key
    make_once(folder, lambda to: _fill(bench, source, to))
    parts = ("tests", "notes", "others")
    return folder, {name: json.loads((folder / f"{name}.json").read_text()) for name in parts}


def _fill(bench: Bench, source: SuiteSource, folder: Path) -> None:
    wheel = bench.wheels.get("onnx", source.release, test_data=True)
    label = source.commit or source.release
    with TemporaryDirectory(dir=folder) as scratch:
        tree = Path(scratch, "tree") if source.commit else wheel.folder
        if source.commit:
            _check_out(bench.history, source.commit, source.only, wheel, tree)
        tests, notes = tree / DATA / "node", []
        if not any(tests.glob("*/model.onnx")) and (tree / GENERATORS[0] / "node").is_dir():
            tests = Path(scratch, "generated")
            notes = _generate(bench, source, replace(wheel, folder=tree), tests)
        every = (model.parent for model in sorted(tests.glob("*/model.onnx")))
        if not (found := [str(t) for t in every if not source.only or t.name in source.only]):
            why = f" {notes[-1]}" if len(notes) > 1 else ""
            raise NoTests(
                f"ONNX {label} has no node tests: none in {DATA}/node, and none came from "
                f"{GENERATORS[0]}/node.{why}"
            )
        asked = scripts.request_file(Path(scratch), {"tests": found, "originals": ORIGINALS})
        packed = scripts.start(bench, "pack_tests", asked, folder, folder=folder, read=[tests])
        scripts.ensure(packed, f"read the node tests of ONNX {label}")
        others = sorted(path.name for path in (tree / DATA).glob("*/test_*"))
    (folder / "notes.json").write_text(json.dumps(notes))
    (folder / "others.json").write_text(json.dumps(others))


def _check_out(
    history: History, commit: str, only: Sequence[str], wheel: Wheel, tree: Path
) -> None:
    """Write out a commit's shipped tests, or its generators laid over the wheel."""
    try:
        history.resolve(commit)
    except BadInput:
        history.refresh()  # The machine that planned this has fetched since this one did.
    trees, revision = history.trees, history.revision(commit)
    tree.mkdir()
    wanted = [DATA, *GENERATORS]
    if trees.run("ls-tree", revision, "--", f"{DATA}/node"):
        wanted = [f"{DATA}/node/{name}" for name in only] or wanted
    else:

        def replaced(folder: str, names: list[str]) -> list[str]:
            inside = Path(folder).relative_to(wheel.folder)
            return [name for name in names if str(inside / name) in (DATA, *GENERATORS)]

        shutil.copytree(wheel.folder, tree, ignore=replaced, dirs_exist_ok=True)
    if paths := trees.run("ls-tree", "--name-only", revision, "--", *wanted).split():
        archive = tree.with_suffix(".tar")
        trees.run("archive", f"--output={archive}", revision, "--", *paths)
        with tarfile.open(archive) as tar:
            extract_files(tar, tree)


def _generate(bench: Bench, source: SuiteSource, wheel: Wheel, folder: Path) -> list[str]:
    """Run the generators. Returns notes on what was approximated or left out."""
    folder.mkdir()
    asked = scripts.request_file(folder, source.model_dump())
    finished = scripts.start(bench, "generate_tests", asked, folder, folder=folder, wheel=wheel)
    scripts.ensure(finished, f"generate the node tests of ONNX {source.commit or source.release}")
    borrowed = (
        f"its tests were generated from its own sources on the {source.release} wheel. Expanded "
        "tests hold that wheel's function bodies, and an operator with other versions than "
        "there has none."
    )
    skipped = json.loads((folder / "skipped.json").read_text())
    return [borrowed] * bool(source.commit) + [
        f"no tests could be generated from {name} ({why})." for name, why in skipped.items()
    ]
