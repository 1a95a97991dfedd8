from onnx_bisect.investigate.workarounds import Rewriting, _rewritten


def test_a_conversion_that_onnx_refuses_is_no_workaround():
    refused = Rewriting(name="opset-13", why_none="adapter_lookup: Assertion `false` failed")
    assert list(_rewritten([refused], set(), False)) == []
    (tried,) = _rewritten([refused, Rewriting(name="opset-18", repro="r")], set(), False)
    assert tried.description == "Convert the model to opset 18: it still fails."
