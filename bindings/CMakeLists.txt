# The C++ API, on which the shared library and the Python package stand.
add_library(faceup_cpp OBJECT)
faceup_add_unit(faceup_cpp cpp)
target_include_directories(faceup_cpp PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(faceup_cpp PRIVATE FACEUP_VERSION="${PROJECT_VERSION}")
target_link_libraries(faceup_cpp PUBLIC faceup_api)
faceup_target_options(faceup_cpp COLD)

# libfaceup: the C++ API and the C API in one shared library.
add_library(faceup_library SHARED ${PROJECT_SOURCE_DIR}/src/engine/startup/check_processor.cpp)
add_library(faceup::faceup ALIAS faceup_library)
faceup_add_unit(faceup_library c)
set_target_properties(faceup_library PROPERTIES
  OUTPUT_NAME faceup
  EXPORT_NAME faceup
  VERSION ${PROJECT_VERSION}
  SOVERSION 0  # changes only if a C program that was linked to an earlier release would break
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(faceup_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(faceup_library INTERFACE cxx_std_17)
target_link_libraries(faceup_library PRIVATE $<BUILD_INTERFACE:faceup_cpp>)
faceup_target_options(faceup_library COLD)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(faceup_library PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  set_target_properties(faceup_library PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

# faceup._native, for setup.py and scripts/python.
if(FACEUP_PYTHON)
  find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
  execute_process(COMMAND ${Python_EXECUTABLE} -c "import pybind11; print(pybind11.get_include(), end='')"
                  OUTPUT_VARIABLE pybind11_headers COMMAND_ERROR_IS_FATAL ANY)
  Python_add_library(faceup_python MODULE WITH_SOABI)
  faceup_add_unit(faceup_python python/native)
  set_target_properties(faceup_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python)
  target_include_directories(faceup_python SYSTEM PRIVATE ${pybind11_headers})
  target_link_libraries(faceup_python PRIVATE faceup_cpp)
  faceup_target_options(faceup_python COLD)
endif()
