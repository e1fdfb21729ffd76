# faceup_add_tool(NAME LIBRARY SOURCE...) makes the program faceup_NAME of NAME/main.cpp and a library for its tests.
function(faceup_add_tool name library)
  add_library(${library} STATIC ${ARGN})
  target_include_directories(${library} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${library} PUBLIC faceup_core Threads::Threads)
  faceup_target_options(${library})
  add_executable(faceup_${name} ${name}/main.cpp)
  target_link_libraries(faceup_${name} PRIVATE ${library} faceup_cli11)
  target_compile_options(faceup_${name} PRIVATE -O0)
  faceup_target_options(faceup_${name})
  if(FACEUP_SANITIZE)  # no test runs the programs
    set_target_properties(faceup_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

faceup_add_tool(fit faceup_fitting fit/course.cpp fit/deals.cpp)
faceup_add_tool(train faceup_training train/course.cpp train/exam.cpp train/school.cpp train/self_play.cpp)
target_compile_options(faceup_training PRIVATE -ffast-math)
# This flushes tiny numbers to zero, which would otherwise slow the optimiser down many times.
target_link_options(faceup_train PRIVATE -ffast-math)
