# NAME.cpp here is a libFuzzer target, and seeds/NAME holds its first inputs. scripts/fuzz builds and runs them
# all. Other builds only compile them, so that they cannot go stale.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_custom_target(fuzzers)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  if(FACEUP_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE faceup_core)
  faceup_target_options(fuzz_${name})
  add_dependencies(fuzzers fuzz_${name})
endforeach()

target_link_libraries(fuzz_request PRIVATE faceup_api)
target_link_libraries(fuzz_view PRIVATE faceup_api)
