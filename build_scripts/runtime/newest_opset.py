"""Print the newest ai.onnx opset among the operator schemas in a runtime's wheel."""

import importlib

state = importlib.import_module("onnxruntime.capi._pybind_state")
schemas = [each for each in state.get_all_operator_schema() if not each.domain]
print(max(each.since_version for each in schemas))
