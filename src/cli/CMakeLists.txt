add_executable(faceup_cli ../engine/startup/check_processor.cpp)
faceup_add_unit(faceup_cli ../cli commands games serve system text)
set_target_properties(faceup_cli PROPERTIES OUTPUT_NAME faceup RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(faceup_cli PRIVATE faceup_api faceup_cli11)
faceup_target_options(faceup_cli COLD)

# The parser runs once, so it is compiled for a short build.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_DEFINITIONS FACEUP_VERSION="${PROJECT_VERSION}"
                                                  COMPILE_OPTIONS -Og)

# Loading the shared C++ runtime takes longer than solving a contest deal.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" FACEUP_HAS_STATIC_RUNTIME)
if(FACEUP_HAS_STATIC_RUNTIME AND NOT FACEUP_SANITIZE)
  target_link_options(faceup_cli PRIVATE -static-libstdc++ -static-libgcc)
endif()
