# The judge is Python, so a sanitizer would learn nothing from these.
if(FACEUP_SANITIZE)
  return()
endif()

add_executable(wrong_durak ${PROJECT_SOURCE_DIR}/judge/wrong/durak.cpp)
set_target_properties(wrong_durak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
faceup_target_options(wrong_durak)

foreach(name IN ITEMS mistakes command class export)
  faceup_add_pytest(judge_${name} ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
endforeach()
