"""ConcatFromSequence with new_axis=1 is numpy.stack."""

import numpy as np
import onnx.parser
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
<ir_version: 8, opset_import: ["" : 17]>
g (float[3,4] a, float[3,4] b) => (float[2,3,4] pile) {
  both = SequenceConstruct(a, b)
  pile = ConcatFromSequence<axis = 0, new_axis = 1>(both)
}
""")
a = np.arange(12, dtype=np.float32).reshape(3, 4)
(got,) = ReferenceEvaluator(model).run(None, {"a": a, "b": -a})
assert got.shape == (2, 3, 4), f"shape {got.shape}, not (2, 3, 4)"
assert np.array_equal(got, np.stack([a, -a]))
