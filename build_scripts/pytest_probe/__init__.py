"""Runs ONNX's own Python tests. Needs only Python 3.9 and pytest."""
