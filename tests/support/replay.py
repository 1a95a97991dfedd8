"""ONNX's real commit graph as a git repository, and a fake builder that plays one bug on it."""

import csv
from collections.abc import Collection, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from packaging.version import Version

from onnx_bisect.api import complete
from onnx_bisect.core.observation import Observation
from onnx_bisect.core.settings import Settings
from onnx_bisect.core.values import digest
from onnx_bisect.history.trees import BUILD_INPUT
from onnx_bisect.investigate.options import FindOptions
from tests.support.fake import RIGHT, FakeBuilds, FakeWorkspace, TaggedWheels, crash, passing
from tests.support.repository import Repo


@dataclass(frozen=True)
class Graph:
    path: Path
    # The real hash of each commit, and ours.
    ours: Mapping[str, str]


def make_graph(history: Path, path: Path) -> Graph:
    """Each commit writes its real hash into the files of the C++ core that it really changed."""
    ours: dict[str, str] = {}
    with closing(Repo(path)) as repo:
        for row in table_rows(history / "commits.tsv"):
            paths = [*filter(BUILD_INPUT.fullmatch, row["paths"].split()), "docs/last.md"]
            changes = dict.fromkeys(paths, f"// {row['commit']}\n")
            ours[row["commit"]] = repo.commit(changes, parent=ours.get(row["parents"]))
        for row in table_rows(history / "refs.tsv"):
            repo.point(row["ref"], ours[row["commit"]])
        repo.save()
    return Graph(path, ours)


def table_rows(file: Path) -> list[dict[str, str]]:
    csv.field_size_limit(1 << 24)
    return list(csv.DictReader(file.read_text().splitlines(), delimiter="\t"))


@dataclass(frozen=True)
class Bug:
    bad: str
    # What each wheel does: "ok", "SIGSEGV", "wrong: …" or "error: …".
    wheels: Mapping[str, str]
    fixed: str
    # The fix and its picks, by our hashes.
    carriers: Collection[str]
    introduced: str | None = None
    stops_crashing: str | None = None
    has_expectation: bool = False
    # The files that a build for this model reads; None is all.
    reach: Collection[str] | None = None


def bug_of(graph: Graph, case: dict, reach: Collection[str] | None = None) -> Bug:
    picks = [each["sha"] for each in case["backports"]]
    return Bug(
        bad=case["bad"],
        wheels={
            v: said for v, said in case["onnx_wheels"].items() if Version(v) >= Version("1.10")
        },
        fixed=case["onnx_wheels"][case["first_fixed_release"]],
        carriers=[graph.ours[each] for each in (case["fix_commit"], *picks)],
        introduced=graph.ours.get(case.get("introduced_commit")),
        stops_crashing=graph.ours.get(case.get("stops_crashing_commit")),
        has_expectation=bool(case["expect"]),
        reach=reach,
    )


def _observation(said: str) -> Observation:
    if said.startswith("SIG"):
        return crash("infer").model_copy(update={"signal": said})
    if said.startswith("error"):
        return Observation(outcome="error", stage="infer", message=said)
    return passing("float[2]" if said == "ok" else "float[3]")


class _Builds(FakeBuilds):
    def identity(self, commit, patch, scope, flavour):
        inputs, reach = self._history.trees.inputs(commit), self.played.bug.reach
        read = (blob + path for path, blob in inputs.items() if reach is None or path in reach)
        return digest(self.played.says(commit), *read)


class _Wheels(TaggedWheels):
    def releases(self, package):
        versions = self._workspace.bug.wheels if package == "onnx" else ["1.20.1"]
        return sorted(versions, key=Version)


class Played(FakeWorkspace):
    wheels_class = _Wheels

    def __init__(self, graph: Graph, bug: Bug, home: Path) -> None:
        self.bug = bug
        super().__init__(Settings(home=home, repo=str(graph.path)))

    @cached_property
    def builds(self):
        builds = _Builds(self.settings, self.toolchain, self.sandbox, self.history, self.wheels)
        builds.played = self
        return builds

    def says(self, commit: str) -> str:
        bug, lineage = self.bug, set(self.history.lineage(commit))
        if lineage.intersection(bug.carriers):
            return bug.fixed
        if bug.introduced and bug.introduced not in lineage:
            return "ok"
        return "wrong" if bug.stops_crashing in lineage else bug.wheels[bug.bad]

    def perform(self, request):
        self.performed.append(request)
        target = request.target
        if request.action != "infer":
            return Observation(outcome="ok")
        is_wheel = target.kind == "wheel"
        return _observation(self.bug.wheels[target.ref] if is_wheel else self.says(target.ref))

    def search(self):
        expect = (RIGHT,) if self.bug.has_expectation else ()
        options = FindOptions(action="infer", bad=self.bug.bad, expect=expect, patch=False)
        return complete(self, "find", self.store(), options)
