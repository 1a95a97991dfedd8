"""Which of ONNX Runtime's files a failure points at."""

import pytest

from onnx_bisect.core.observation import Frame, Observation
from onnx_bisect.investigate.runtime_parts import Culprit
from onnx_bisect.investigate.runtimes.ranking import Ranking
from onnx_bisect.runtime.repository import RuntimeRepository
from onnx_bisect.runtime.results import GraphNode

FILES = {
    "core/optimizer/pad_fusion.h": 'PadFusion() : RewriteRule("Pad_Fusion") {}',
    "core/optimizer/pad_fusion.cc": "Status PadFusion::Apply() {}",
    "core/optimizer/gelu_fusion.h": 'GraphTransformer(is_first ? "GeluFusionL1" : "GeluFusionL2")',
    "core/providers/cpu/nn/pool.cc": "ONNX_CPU_OPERATOR_KERNEL(MaxPool, 12, Builder());",
    "core/providers/cpu/cpu_execution_provider.cc": "KERNEL_CLASS_NAME(MaxPool, 12)",
    "contrib_ops/cpu/inverse.cc": "ONNX_OPERATOR_KERNEL_EX(\n    Inverse,\n    kMSDomain)",
    "core/framework/execution_frame.h": "class ExecutionFrame final {",
    "core/graph/graph.cc": "",
}
WRONG = Observation(outcome="wrong", stage="compare")
POOL, INVERSE = GraphNode(op_type="MaxPool"), GraphNode(op_type="Inverse")


def crash(**frame):
    return Observation(outcome="crash", stack=(Frame(**frame),))


def test_the_files_of_the_culprit_the_stack_and_the_message_come_first(ort, tmp_path):
    commit = ort.commit({f"onnxruntime/{path}": text for path, text in FILES.items()})
    repository = RuntimeRepository(str(ort.save()), None, tmp_path / "mirrors")

    def first(seen=WRONG, operators=("Relu",), **culprit):
        ranking = Ranking(repository, commit, seen, Culprit(because="", **culprit), operators)
        scores = {path: ranking.of_commit([f"onnxruntime/{path}"]) for path in FILES}
        best = [path for path, score in scores.items() if score == max(scores.values())]
        return " ".join(path.rpartition("/")[2] for path in best)

    assert first(place="optimizer", cure=("Pad_Fusion",)) == "pad_fusion.h pad_fusion.cc"
    assert first(optimizers=("GeluFusionL2", "Pad_Fusion")) == "gelu_fusion.h"
    assert first(place="kernel", node=POOL, operators=("Inverse",)) == "pool.cc"
    assert first(before=(POOL,), after=(INVERSE,)) == "inverse.cc"
    assert first(operators=("com.microsoft.Inverse", "(a|[")) == "inverse.cc"
    assert first(crash(function="onnxruntime::ExecutionFrame::Get")) == "execution_frame.h"
    assert first(crash(function="f", file="onnxruntime/core/graph/graph.cc")) == "graph.cc"
    assert first(Observation(outcome="error", message="/src/graph.cc:12 Bad")) == "graph.cc"

    ranking = Ranking(repository, commit, crash(function="f", file="onnxruntime/a.cc"), None, ())
    sweeping = [f"onnxruntime/{name}.cc" for name in "abcdefghijkl"]
    assert ranking.of_commit(sweeping) == pytest.approx(ranking.of_commit(sweeping[:1]) / 2)
