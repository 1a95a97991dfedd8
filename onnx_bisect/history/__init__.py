"""ONNX's commits, releases and branches, from git or from published packages."""
