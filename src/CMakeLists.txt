include(text/catalogue/headers.cmake)
faceup_message_headers(${CMAKE_CURRENT_SOURCE_DIR}/text/catalogue ${PROJECT_BINARY_DIR}/generated)

# The games: no threads, no output, no global state. What is built on the search, and their text, are cold code.
add_library(faceup_cold OBJECT)
faceup_add_unit(faceup_cold durak/notation durak/notation/memory durak/study)
faceup_add_unit(faceup_cold durak/coach)
faceup_target_options(faceup_cold COLD)
add_library(faceup_core STATIC $<TARGET_OBJECTS:faceup_cold>)
faceup_add_unit(faceup_core text cards blackjack nets)
faceup_add_unit(faceup_core durak/search durak/search/model durak/search/fitting)
faceup_add_unit(faceup_core durak/player durak/player/learnt durak/learning durak/game durak/rules durak/proof)
faceup_target_options(faceup_core)
foreach(target IN ITEMS faceup_core faceup_cold)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR};${PROJECT_BINARY_DIR}/generated>")
  # A fused multiply-add rounds differently, and would change node counts and choices from machine to machine.
  # Without errno, square roots can be taken in vectors.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno)
endforeach()
target_link_libraries(faceup_core PRIVATE faceup_utfcpp $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)

file(GLOB weights nets/weights/*.bin)
set_source_files_properties(nets/weight_file.cpp PROPERTIES OBJECT_DEPENDS "${weights}"
                            COMPILE_DEFINITIONS FACEUP_WEIGHTS="${CMAKE_CURRENT_SOURCE_DIR}/nets/weights")

# Threads, batches and clocks. The board has the clocks alone.
add_library(faceup_engine STATIC)
if(EMSCRIPTEN)
  target_sources(faceup_engine PRIVATE engine/limits.cpp)
else()
  faceup_add_unit(faceup_engine engine)
endif()
faceup_target_options(faceup_engine COLD)
target_link_libraries(faceup_engine PUBLIC faceup_core $<TARGET_NAME_IF_EXISTS:Threads::Threads>)

# Every operation, for every front end.
add_library(faceup_api STATIC)
faceup_add_unit(faceup_api api/durak api/games api/coach api/blackjack api/board)
faceup_add_unit(faceup_api api api/json api/match api/hosting)
faceup_target_options(faceup_api COLD)
target_link_libraries(faceup_api PUBLIC faceup_engine PRIVATE faceup_json faceup_fast_float faceup_base64)

if(FACEUP_CLI)
  add_subdirectory(cli)
endif()
