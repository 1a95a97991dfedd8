# Stands in for a dependency that ONNX Runtime declares and a CPU build never uses.
