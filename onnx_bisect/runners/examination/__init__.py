"""What our own onnx finds in a model. All but `results` and `messages` run in the sandbox."""
