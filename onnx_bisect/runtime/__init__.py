"""ONNX Runtime: its wheels, the ONNX in each, its source and our builds of it."""
