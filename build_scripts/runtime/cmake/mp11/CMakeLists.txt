# Makes our headers, which are linked beside this file, look like mp11's source archive.
add_library(boost_mp11 INTERFACE)
target_include_directories(boost_mp11 INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
add_library(Boost::mp11 ALIAS boost_mp11)
