"""The branch logic, on ONNX's real commit graph."""

import pytest

from tests.support import cases
from tests.support.replay import Played, bug_of, make_graph

pytestmark = pytest.mark.proof


@pytest.fixture(scope="module")
def graph(shared, tmp_path_factory):
    return make_graph(shared / "history", tmp_path_factory.mktemp("graph") / "onnx")


@pytest.mark.parametrize("name", cases.NAMES)
def test_the_replay_names_the_fix(graph, shared, name, tmp_path):
    case = cases.load(shared, name)
    report = Played(graph, bug_of(graph, case), tmp_path).search()
    assert report.fix_commit == graph.ours[case["fix_commit"]], report.notes
    stops = case.get("stops_crashing_commit") or case["fix_commit"]
    assert report.stops_failing_commit == graph.ours[stops]
