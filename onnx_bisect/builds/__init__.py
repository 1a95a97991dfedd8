"""The toolchain, released wheels, our own builds of ONNX, and their cache."""
