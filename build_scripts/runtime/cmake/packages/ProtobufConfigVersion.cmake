# ONNX Runtime 1.16 asks for a version, and CMake then passes over a package without this file.
# FindProtobuf compares that version with the headers'.
set(PACKAGE_VERSION "${PACKAGE_FIND_VERSION}")
set(PACKAGE_VERSION_COMPATIBLE TRUE)
