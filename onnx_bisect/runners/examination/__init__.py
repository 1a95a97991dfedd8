"""What our own onnx finds in a model. `examine` runs in the sandbox, with the rest."""
