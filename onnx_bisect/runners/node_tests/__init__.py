"""ONNX's node tests on ONNX Runtime, and the schemas and kernels that explain their results."""
