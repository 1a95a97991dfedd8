# Makes our headers, which are linked beside this file, look like Eigen's source archive.
add_library(eigen INTERFACE)
target_include_directories(eigen INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
add_library(Eigen3::Eigen ALIAS eigen)
