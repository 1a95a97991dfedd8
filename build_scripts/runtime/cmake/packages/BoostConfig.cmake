# ONNX Runtime needs only Boost's headers, and those are packaged without a package file.
find_path(Boost_INCLUDE_DIR boost/mp11.hpp REQUIRED)
if(NOT TARGET Boost::headers)
  add_library(Boost::headers INTERFACE IMPORTED GLOBAL)
  target_include_directories(Boost::headers INTERFACE "${Boost_INCLUDE_DIR}")
endif()
