"""Runs a script against one ONNX, and reports how it ended. Needs only Python 3.9."""
