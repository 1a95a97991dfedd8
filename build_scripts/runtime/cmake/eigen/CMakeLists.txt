# ONNX Runtime would download Eigen without looking for an installed one.
find_package(Eigen3 CONFIG REQUIRED GLOBAL)
