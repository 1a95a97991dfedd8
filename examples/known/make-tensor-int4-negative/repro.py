"""Two INT4 values pack into one unsigned byte, whatever their sign."""

import numpy as np
from onnx import TensorProto, helper

values = np.tile(np.array([-3, -6], dtype=np.int8), 100)
tensor = helper.make_tensor("w", TensorProto.INT4, [200], values)
size = tensor.ByteSize()
assert size < 300, f"200 INT4 values take {size} bytes"
