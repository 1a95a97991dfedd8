from onnx_bisect.runtime.wording import quotes

RUNTIME = "Node () Op (MatMul) [ShapeInferenceError] Input tensors of wrong rank (0)."


def test_onnx_explains_only_an_error_that_the_runtime_repeats():
    start = "[ShapeInferenceError] Inference error(s): (op_type:MatMul): [ShapeInferenceError]"
    assert quotes(RUNTIME, f"{start} Input tensors of wrong rank (0).\n")
    assert not quotes(RUNTIME, f"{start} Incompatible dimensions for matrix multiplication")
