# faceup_add_library(NAME FOLDER...) makes a static library of the folders' sources.
function(faceup_add_library name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                           VISIBILITY_INLINES_HIDDEN ON)
  faceup_target_options(${name})
endfunction()

# The games: the standard library alone, no threads, no output, no global state.
faceup_add_library(faceup_core text cards durak blackjack)
# A fused multiply-add rounds differently, and would change node counts and choices from machine to machine.
target_compile_options(faceup_core PRIVATE -ffp-contract=off)
# Lets square roots be taken in vectors, and changes no result.
target_compile_options(faceup_core PRIVATE -fno-math-errno)
if(NOT EMSCRIPTEN)
  find_package(Iconv REQUIRED)
  target_link_libraries(faceup_core PRIVATE $<BUILD_INTERFACE:Iconv::Iconv>)
endif()
include(text/catalogue/headers.cmake)
faceup_message_headers(${CMAKE_CURRENT_SOURCE_DIR}/text/catalogue ${PROJECT_BINARY_DIR}/generated)
target_include_directories(faceup_core PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/generated>)

# Threads, batches and clocks. The board has the clocks alone.
if(EMSCRIPTEN)
  add_library(faceup_engine STATIC engine/limits.cpp)
  faceup_target_options(faceup_engine)
  target_link_libraries(faceup_engine PUBLIC faceup_core)
else()
  faceup_add_library(faceup_engine engine)
  target_link_libraries(faceup_engine PUBLIC faceup_core Threads::Threads)
endif()

# Every operation, for every front end.
faceup_add_library(faceup_api api)
target_link_libraries(faceup_api PUBLIC faceup_engine PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(FACEUP_CLI)
  add_subdirectory(cli)
endif()
