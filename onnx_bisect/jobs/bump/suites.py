"""The node tests of one end: shipped in its wheel or its repository, or else generated."""

import json
import logging
import shutil
import tarfile
import tempfile
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from onnx_bisect.core.errors import BisectError
from onnx_bisect.core.values import Value, digest
from onnx_bisect.jobs.bump import scripts
from onnx_bisect.jobs.bump.ends import End

log = logging.getLogger(__name__)

DATA = "onnx/backend/test/data"
# The tests' Python sources, and the reference implementation that some of them call.
GENERATORS = ("onnx/backend/test/case", "onnx/reference")


class NodeTest(Value):
    name: str
    # The file that holds it, named by its content.
    case: str
    # Digests of its two parts.
    model: str
    data: str
    operators: tuple[str, ...]
    opsets: dict[str, int]
    random: bool
    # It has only tensors of numpy's own types, which any test runner can feed.
    plain: bool


TESTS = TypeAdapter(list[NodeTest])


@dataclass(frozen=True)
class Suite:
    folder: Path
    tests: dict[str, NodeTest]
    # The name of every backend test, those that are not node tests or not selected included.
    names: frozenset[str]
    notes: tuple[str, ...] = ()

    def only(self, operators: Collection[str]) -> "Suite":
        if not operators:
            return self
        wanted = {each.lower() for each in operators}
        chosen = [t for t in self.tests.values() if wanted & {each.lower() for each in t.operators}]
        return replace(self, tests={test.name: test for test in chosen})


def open_suite(end: End) -> Suite:
    source = end.release if end.is_wheel else _source_key(end)
    key = digest(source, scripts.version_of("cases", "generate_tests", "pack_tests"))
    folder = scripts.cached(end.workspace, "suites", key, lambda to: _fill(end, to))
    tests = {test.name: test for test in TESTS.validate_json((folder / "tests.json").read_bytes())}
    for name, test in tests.items():
        # An expanded test is about the operator whose function body it holds.
        if whole := tests.get(name.partition("_expanded")[0]):
            tests[name] = test.model_copy(update={"operators": whole.operators})
    about = json.loads((folder / "about.json").read_text())
    notes = tuple(f"ONNX {end.label}: {note}" for note in about["notes"])
    return Suite(folder, tests, frozenset([*tests, *about["others"]]), notes)


def _source_key(end: End) -> str:
    """Commits that share their tests share a suite."""
    listing = end.workspace.history.trees.run("ls-tree", end.revision, "--", DATA, *GENERATORS)
    if DATA in listing and _is_shipped(end):
        return listing
    return digest(listing, end.release, json.dumps(_other_versions(end)))


def _is_shipped(end: End) -> bool:
    return bool(end.workspace.history.trees.run("ls-tree", end.revision, "--", f"{DATA}/node"))


def _fill(end: End, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".scratch-") as name:
        scratch = Path(name)
        tree = end.wheel.folder if end.is_wheel else _check_out(end, scratch / "tree")
        source = tree / DATA / "node"
        notes = []
        if not any(source.glob("*/model.onnx")) and (tree / GENERATORS[0] / "node").is_dir():
            source = scratch / "generated"
            notes = _generate(end, tree, source)
        if not any(source.glob("*/model.onnx")):
            why = f" {notes[-1]}" if len(notes) > 1 else ""
            raise BisectError(
                f"ONNX {end.label} has no node tests: none in {DATA}/node, and none came from "
                f"{GENERATORS[0]}/node.{why}"
            )
        log.info("Reading the node tests of ONNX %s", end.label)
        packed = scripts.start(
            end.workspace, "pack_tests", source, folder, folder=folder, read=[source]
        )
        scripts.ensure(packed, f"read the node tests of ONNX {end.label}")
        others = sorted(path.name for path in (tree / DATA).glob("*/test_*"))
    (folder / "about.json").write_text(json.dumps({"notes": notes, "others": others}))


def _check_out(end: End, tree: Path) -> Path:
    """A commit's shipped tests, or its generators laid over the nearest wheel."""
    trees = end.workspace.history.trees
    tree.mkdir()
    if not _is_shipped(end):

        def replaced(folder: str, names: list[str]) -> list[str]:
            inside = Path(folder).relative_to(end.wheel.folder)
            return [name for name in names if str(inside / name) in (DATA, *GENERATORS)]

        shutil.copytree(end.wheel.folder, tree, ignore=replaced, dirs_exist_ok=True)
    paths = trees.run("ls-tree", "--name-only", end.revision, "--", DATA, *GENERATORS).split()
    if paths:
        archive = tree.with_suffix(".tar")
        trees.run("archive", f"--output={archive}", end.revision, "--", *paths)
        with tarfile.open(archive) as tar:
            tar.extractall(tree, (member for member in tar if member.isfile()), filter="data")
    return tree


def _generate(end: End, tree: Path, folder: Path) -> list[str]:
    log.info("Generating the node tests of ONNX %s", end.label)
    folder.mkdir()
    request = scripts.request_file(folder, _other_versions(end))
    wheel = replace(end.wheel, folder=tree)
    finished = scripts.start(
        end.workspace, "generate_tests", request, folder, folder=folder, wheel=wheel
    )
    scripts.ensure(finished, f"generate the node tests of ONNX {end.label}")
    notes = []
    if not end.is_wheel:
        notes.append(
            f"its tests were generated from its own sources on the {end.release} wheel. Expanded "
            "tests hold that wheel's function bodies, and an operator with other versions than "
            "there has none."
        )
    skipped = json.loads((folder / "skipped.json").read_text())
    return notes + [
        f"no tests could be generated from {name} ({why})." for name, why in skipped.items()
    ]


def _other_versions(end: End) -> dict[str, list[int]]:
    """The versions of each operator that has others at this end than in the nearest wheel."""
    changed = {each.key for each in end.schemas} ^ {each.key for each in end.wheel_schemas}
    return {
        f"{domain}:{name}": sorted(
            s.since_version for s in end.schemas if s.operator == (domain, name)
        )
        for domain, name, _ in sorted(changed)
    }
