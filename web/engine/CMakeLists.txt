# The library as WebAssembly: engine.wasm and its loader, engine.mjs. scripts/npm builds it.
# Other compilers only learn how to compile it, for clang-tidy and editors.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(faceup_web EXCLUDE_FROM_ALL ${sources})
target_link_libraries(faceup_web PRIVATE faceup_api)
faceup_target_options(faceup_web)
if(NOT EMSCRIPTEN)
  return()
endif()

set_target_properties(faceup_web PROPERTIES OUTPUT_NAME engine SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                      LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/call.js;${CMAKE_CURRENT_SOURCE_DIR}/crypto.js")
# The two share inline functions, of which the linker keeps either copy.
target_compile_options(faceup_core PRIVATE -msimd128)
target_compile_options(faceup_cold PRIVATE -msimd128)
# JSON is most of the code and little of the time.
target_compile_options(faceup_api PRIVATE -Oz)
target_compile_options(faceup_web PRIVATE -Oz)

# conda-forge pairs Emscripten 4 with a Binaryen whose optimiser refuses its options. -O1 does without that.
set(link_level -O2)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND ${binaryen}/bin/wasm-opt --help OUTPUT_VARIABLE binaryen_help)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4 AND NOT binaryen_help MATCHES "bulk-memory-opt")
  message(WARNING "Binaryen is too old for this Emscripten, so the board will be somewhat larger")
  set(link_level -O1 -Wno-version-check)
endif()

# The package hands the loader the module's bytes, so the same loader runs in a worker and under Node. Emscripten's
# own ES module would look for its file by an address, which the package's worker lacks: so a plain script is exported.
file(CONFIGURE OUTPUT export.js CONTENT "export default loadEngine;\n")
# These hold for Emscripten 3.1.6 and 4 alike. The latter's own stack is too small for a deep search.
target_link_options(faceup_web PRIVATE
  ${link_level} -fwasm-exceptions --no-entry --oformat=js
  -sMODULARIZE -sEXPORT_NAME=loadEngine --extern-post-js=${CMAKE_CURRENT_BINARY_DIR}/export.js
  -sINCOMING_MODULE_JS_API=wasmBinary -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB -sTOTAL_STACK=5MB
  -sEXPORTED_FUNCTIONS=_engine_call,_malloc,_free
  --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/crypto.js --post-js=${CMAKE_CURRENT_SOURCE_DIR}/call.js)
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)
  target_link_options(faceup_web PRIVATE -sEXPORTED_RUNTIME_METHODS=HEAPU8)  # the tests read its size
endif()
