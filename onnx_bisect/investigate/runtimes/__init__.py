"""Compare the releases of ONNX Runtime, and name the optimizer, the node and the cure."""
