"""Builds and recompiled files of a search on ONNX's real commit graph, with a fake builder.

python -m benchmarks.replay DATA

The hints are real: the stack and trace of each bug on a real build of its failing release. The
graph knows only which files a commit changed, so hints and slim builds work by whole files.
"""

import random
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

from onnx_bisect.builds.recipe import Sources
from onnx_bisect.core.observation import RunRequest
from onnx_bisect.core.settings import Settings
from onnx_bisect.patch.relevance import Relevance
from onnx_bisect.runners.targets import scope_for
from onnx_bisect.search.bisection import plain_steps
from onnx_bisect.workspace import Workspace
from tests.support import cases
from tests.support.replay import Played, bug_of, make_graph

RANDOM_COMMITS = 2


def hints(real: Workspace, case: dict[str, Any]) -> tuple[Relevance, Sources]:
    repro, commit = real.repros.add(case["model"]), case["bad"]
    scope = scope_for(real.settings, case["action"], repro)
    target = real.targets.build(commit, scope)
    request = RunRequest(
        repro=repro.id, action=case["action"], target=target, options={"trace": "1"}
    )
    texts = real.history.trees.input_texts(real.history.revision(commit))
    relevance = Relevance(texts, real.perform(request), repro.facts.operators)
    return relevance, real.builds.sources(commit, "", scope)


def play(
    graph: Any, bug: Any, relevance: Relevance, sources: Sources
) -> tuple[Any, int, list[str]]:
    """The report, the files compiled, and the commits of the range that change what is built."""
    with tempfile.TemporaryDirectory() as home:
        played = Played(graph, bug, Path(home))
        with patch("onnx_bisect.investigate.commit_chains.relevance_at", lambda *_: relevance):
            report = played.search()
        if report.fix_commit != bug.carriers[0]:
            sys.exit(f"Wrong answer: {report.headline}")
        built = {each.target.ref for each in played.performed if each.target.kind == "build"}
        trees = [played.history.trees.inputs(commit) for commit in built]
        reaches = {unit: sorted(sources.reach(unit)) for unit in sources.units}
        objects = {
            (unit, *map(tree.get, reach)) for tree in trees for unit, reach in reaches.items()
        }
        chain = played.history.describe(
            [played.history.resolve(p.label) for p in report.searched[1:]]
        )
    return report, len(objects), [each.id for each in chain if bug.reach & set(each.paths)]


def main(shared: Path) -> None:
    chance, builds, excess = random.Random(0), [], []
    with tempfile.TemporaryDirectory() as folder:
        graph = make_graph(shared / "history", Path(folder, "onnx"))
        real = Workspace(Settings(home=Path(folder, "home")))
        for name in cases.NAMES:
            relevance, sources = hints(real, case := cases.load(shared, name))
            bug = bug_of(graph, case, {*sources.files, *case["fix_files"]})
            report, files, changing = play(graph, bug, relevance, sources)
            plain = plain_steps(len(report.searched) - 1)
            builds.append(report.builds)
            print(f"{name:32} {report.builds} builds, {files} files; plain bisection {plain} steps")
            # The same hints now mislead, since the fix is somewhere else.
            for other in chance.sample(changing, min(RANDOM_COMMITS, len(changing))):
                moved = replace(bug, carriers=[other], introduced=None, stops_crashing=None)
                excess.append(play(graph, moved, relevance, sources)[0].builds - plain)
                print(f"  a random commit: {excess[-1]:+} to plain")
    print(f"median {median(builds)} builds")
    print(
        f"{len(excess)} random commits: median {median(excess):+}, worst {max(excess):+} to plain"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
