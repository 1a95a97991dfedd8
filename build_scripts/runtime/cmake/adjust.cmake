# Included after ONNX Runtime's project(). It changes how files are compiled, never what is in them.

function(onnx_bisect_precompile owner header)
  target_precompile_headers(${owner} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${header}>")
  # With no time stamp in it, ccache knows the header again after a detour to another ONNX.
  target_compile_options(${owner} PRIVATE
    "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

# Precompiles `header` once, as `model` is compiled, for that and the further arguments. Its
# inline functions and templates go into one object, so that no other file generates their code.
function(onnx_bisect_share header model)
  if(NOT TARGET ${model})
    return()
  endif()
  cmake_path(GET header STEM name)
  set(shared onnx_bisect_${name})
  file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/${shared}.cc" CONTENT "")
  add_library(${shared} OBJECT "${CMAKE_BINARY_DIR}/${shared}.cc")
  foreach(property IN ITEMS INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS COMPILE_FEATURES)
    set_property(TARGET ${shared} PROPERTY ${property} "$<TARGET_PROPERTY:${model},${property}>")
  endforeach()
  foreach(property IN ITEMS CXX_STANDARD CXX_EXTENSIONS CXX_VISIBILITY_PRESET
                            VISIBILITY_INLINES_HIDDEN POSITION_INDEPENDENT_CODE)
    get_property(value TARGET ${model} PROPERTY ${property})
    set_property(TARGET ${shared} PROPERTY ${property} ${value})
  endforeach()
  if(TARGET onnx_proto)
    add_dependencies(${shared} onnx_proto)
  endif()
  onnx_bisect_precompile(${shared} ${header})
  target_compile_options(${shared} PRIVATE -fpch-codegen)

  set(precompiled "${CMAKE_BINARY_DIR}/CMakeFiles/${shared}.dir/cmake_pch.hxx.pch")
  set(code "${CMAKE_BINARY_DIR}/${shared}.o")
  add_custom_command(OUTPUT "${code}" DEPENDS "${precompiled}" VERBATIM
    COMMAND "${CMAKE_CXX_COMPILER}" -c "${precompiled}" -o "${code}" -w -fPIC -ffunction-sections
            -fdata-sections "$<FILTER:$<TARGET_PROPERTY:${model},COMPILE_OPTIONS>,INCLUDE,^-g>"
    COMMAND_EXPAND_LISTS)
  target_sources(onnxruntime PRIVATE "${code}")

  # Their macros are known only once CMake has ended. manifest.py then spares any file that differs.
  foreach(user IN ITEMS ${model} ${ARGN})
    if(TARGET ${user})
      set_property(TARGET ${user} PROPERTY PRECOMPILE_HEADERS)
      target_precompile_headers(${user} REUSE_FROM ${shared})
    endif()
  endforeach()
endfunction()

# A file with flags of its own, such as -mavx2, cannot read its library's precompiled header.
function(onnx_bisect_precompile_plain_files owner header)
  if(NOT TARGET ${owner})
    return()
  endif()
  onnx_bisect_precompile(${owner} ${header})
  get_property(sources TARGET ${owner} PROPERTY SOURCES)
  foreach(source IN LISTS sources)
    get_property(flags SOURCE "${source}" PROPERTY COMPILE_FLAGS)
    get_property(options SOURCE "${source}" PROPERTY COMPILE_OPTIONS)
    if(flags OR options)
      set_property(SOURCE "${source}" PROPERTY SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

function(onnx_bisect_adjust)
  # Stacks through ONNX name files and lines; those through the runtime, functions.
  target_compile_options(onnx PRIVATE -gline-tables-only)
  onnx_bisect_share(schemas.h onnx)
  onnx_bisect_share(graphs.h onnxruntime_optimizer
    onnxruntime_framework onnxruntime_graph onnxruntime_providers onnxruntime_session)
  onnx_bisect_precompile_plain_files(onnxruntime_common common.h)
  onnx_bisect_precompile_plain_files(onnxruntime_mlas arithmetic.h)

  add_executable(onnx_bisect_probe "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/probe.cc")
  target_include_directories(onnx_bisect_probe PRIVATE
    "${CMAKE_SOURCE_DIR}/../include/onnxruntime/core/session")
  target_link_libraries(onnx_bisect_probe PRIVATE ${CMAKE_DL_LIBS})
endfunction()

cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL onnx_bisect_adjust)
