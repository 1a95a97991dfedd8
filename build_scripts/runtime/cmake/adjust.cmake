# Included after ONNX Runtime's project(). It changes how files are compiled, never what is in them.

function(onnx_bisect_precompile owner header)
  if(NOT TARGET ${owner})
    return()
  endif()
  target_precompile_headers(${owner} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${header}>")
  # With no time stamp in it, ccache knows the header again after a detour to another ONNX.
  target_compile_options(${owner} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

function(onnx_bisect_adjust)
  # Only libraries that include ONNX's schema.h nearly throughout have it precompiled, so that a
  # change to an ONNX header leaves the others alone.
  onnx_bisect_precompile(onnxruntime_providers kernels.h)
  foreach(library IN ITEMS framework optimizer session)
    onnx_bisect_precompile(onnxruntime_${library} graphs.h)
  endforeach()
  onnx_bisect_precompile(onnxruntime_graph schemas.h)
  onnx_bisect_precompile(onnx schemas.h)
  # Stacks through ONNX name files and lines; those through the runtime, functions.
  target_compile_options(onnx PRIVATE -gline-tables-only)

  add_executable(onnx_bisect_probe "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/probe.cc")
  target_include_directories(onnx_bisect_probe PRIVATE
    "${CMAKE_SOURCE_DIR}/../include/onnxruntime/core/session")
  target_link_libraries(onnx_bisect_probe PRIVATE ${CMAKE_DL_LIBS})
endfunction()

cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL onnx_bisect_adjust)
