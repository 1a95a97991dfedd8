# ONNX Runtime looks only for a package file, and protobuf 3.21 as packaged comes without one.
set(Protobuf_PROTOC_EXECUTABLE "${ONNX_CUSTOM_PROTOC_EXECUTABLE}" CACHE FILEPATH "")
include("${CMAKE_ROOT}/Modules/FindProtobuf.cmake")
