"""A history on the real sources of 1.17.0, whose main mends real bugs and adds tests for them."""

from dataclasses import dataclass
from textwrap import dedent

from tests.support.packages import sources
from tests.support.repository import Repo

BRANCH = "rel-1.17.0"
MATH, HELPER, UTILS = "onnx/defs/math/defs.cc", "onnx/helper.py", "onnx/utils.py"
CONCAT, SHARED = (f"onnx/reference/ops/{each}.py" for each in ("op_concat_from_sequence", "_op"))
HEAD = '<ir_version: 8, opset_import: ["" : 17]>'

EMPTY_SHAPE = f"""
def test_a_shape_broadcasts_with_an_empty_one():
    from onnx import parser, shape_inference

    model = parser.parse_model('''{HEAD} g (float[2] a, float b) => (int64[0] z)
        {{ x = Shape(a)  y = Shape(b)  z = Add(x, y) }}''')
    shape_inference.infer_shapes(model, strict_mode=True, data_prop=True)
"""
NEW_AXIS = f"""
def test_a_sequence_is_stacked_along_its_first_axis():
    from onnx import parser

    model = parser.parse_model('''{HEAD} g (seq(float[3]) s) => (float[2, 3] y)
        {{ y = ConcatFromSequence<axis = 0, new_axis = 1>(s) }}''')
    (y,) = ReferenceEvaluator(model).run(None, {{"s": [np.ones(3, np.float32)] * 2}})
    assert y.shape == (2, 3)
"""
OMITTED_NAME = f"""
def test_an_omitted_name_connects_no_nodes():
    from onnx import parser

    model = parser.parse_model('''{HEAD} g (float[2] x, float top) => (float[2] y, float[2] z)
        {{ y = Clip(x, top, top)  z, mask = Dropout(x) }}''')
    model.graph.node[0].input[1] = model.graph.node[1].output[1] = ""
    part = onnx.utils.Extractor(model).extract_model(["x", "top"], ["y"])
    assert [node.op_type for node in part.graph.node] == ["Clip"]
"""
NO_ATTRIBUTES = """
def test_relu_takes_no_attributes():
    with pytest.raises(ValueError):
        helper.make_node("Relu", ["X"], ["Y"], alpha=1)
"""
DEFAULT_OPSET = """
def test_the_default_opset_has_no_domain():
    assert helper.make_default_opsetid().domain == ""
"""


@dataclass(frozen=True)
class Planted:
    crash: str
    helper: str
    needs_helper: str
    conflicts: str
    breaks_a_test: str
    feature: str
    untested: str


def plant_fixes(repo: Repo) -> Planted:
    files = sources("1.17.0")
    repo.branch(BRANCH, repo.commit(files, "Import the sources"))

    def replaced(path: str, old: str, new: str) -> dict[str, bytes]:
        assert old.encode() in files[path]
        return {path: files[path].replace(old.encode(), new.encode(), 1)}

    def extended(path: str, text: str) -> dict[str, bytes]:
        return {path: files[path] + b"\n" + dedent(text).encode()}

    def commit(message: str, changes: dict[str, bytes]) -> str:
        files.update(changes)
        return repo.commit(changes, f"{message} (#{len(repo._marks)})")

    stop = "if node_output_name in graph_input_names:"
    ours = replaced(UTILS, stop, "if node_output_name in frozenset(graph_input_names):")
    repo.commit(ours, "Copy the names", BRANCH)

    refusal = 'if op_type == "Relu" and kwargs:\n        raise ValueError("Relu has none.")\n    '
    crash = commit(
        "Propagate no data past the end of an empty shape",
        replaced(MATH, "i < std::max(size_0, size_1)", "i < (size_0 == 1 ? size_1 : size_0)")
        | extended("onnx/test/data_propagation_test.py", EMPTY_SHAPE),
    )
    helper = commit(
        "Share the stacking of arrays",
        extended(SHARED, "\ndef stacked(arrays, axis):\n    return np.stack(arrays, axis)\n"),
    )
    feature = commit(
        "Add make_default_opsetid",
        extended(HELPER, '\ndef make_default_opsetid():\n    return make_opsetid("", 22)\n')
        | extended("onnx/test/helper_test.py", DEFAULT_OPSET),
    )
    use = "from onnx.reference.ops._op import stacked\n\n        res = stacked(seq, axis)"
    needs_helper = commit(
        "Stack a sequence along the axis that was asked for",
        replaced(CONCAT, "res = np.concatenate(seq2, axis=-1)", use)
        | extended("onnx/test/reference_evaluator_test.py", NEW_AXIS),
    )
    conflicts = commit(
        "Follow no omitted name when extracting",
        replaced(UTILS, stop, "if not node_output_name or node_output_name in graph_input_names:")
        | extended("onnx/test/utils_test.py", OMITTED_NAME),
    )
    old_test = "onnx/test/helper_test.py"
    commit("Drop a test", replaced(old_test, "def test_node_with_arg(", "def _node_with_arg("))
    breaks_a_test = commit(
        "Refuse attributes on Relu",
        replaced(HELPER, "node = NodeProto()", f"{refusal}node = NodeProto()")
        | extended(old_test, NO_ATTRIBUTES),
    )
    untested = commit("Tidy the composer", extended("onnx/compose.py", "\nTIDY = True\n"))
    repo.save()
    return Planted(crash, helper, needs_helper, conflicts, breaks_a_test, feature, untested)
