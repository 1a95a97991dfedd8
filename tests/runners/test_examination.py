"""Made-up numbers that decide a size are no evidence against a model."""

import onnx
import pytest

from onnx_bisect.runners.examination.reference import _inputs_matter

HEAD = '<ir_version: 8, opset_import: ["" : 13]> g (float[4] x, float[1] s) => (float[?] y)'


@pytest.mark.parametrize(
    ("nodes", "matter"),
    [
        ("y = Add(x, s)", False),
        ("y = Resize(x, , s)", True),
        ("t = Abs(s) u = Resize(x, , t) y = Add(u, x)", True),
        ("t = Constant<value_floats=[2.0]>() u = Resize(x, , t) y = Add(u, x)", False),
        ("n = Cast<to=7>(s) y = Reshape(x, n)", True),
        ("n = Cast<to=11>(s) y = Add(x, n)", False),
        ("m = Shape(s) n = Cast<to=7>(m) y = Reshape(x, n)", False),
        ("n = NonZero(x) y = Gather(s, n)", True),
    ],
)
def test_real_numbers_matter_once_they_become_sizes(nodes, matter):
    graph = onnx.parser.parse_model(f"{HEAD} {{ {nodes} }}").graph
    assert _inputs_matter(graph, graph.node[-1]) == matter
