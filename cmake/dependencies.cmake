# Each library comes from the system where CMake finds it, and is otherwise fetched at a pinned version.
# Only those that the chosen parts need are looked for.
include(FetchContent)

# faceup_headers(NAME HEADER FOLDER URL SHA256) makes the target faceup_NAME of a library that is all headers. FOLDER is
# where its archive has them.
function(faceup_headers name header folder url sha256)
  find_path(FACEUP_${name}_HEADERS ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
            PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH)
  set(found ${FACEUP_${name}_HEADERS})
  if(NOT found)
    FetchContent_Declare(faceup_${name} URL ${url} URL_HASH SHA256=${sha256} DOWNLOAD_EXTRACT_TIMESTAMP OFF
                         SOURCE_SUBDIR headers-alone)
    FetchContent_MakeAvailable(faceup_${name})
    set(found ${faceup_${name}_SOURCE_DIR}/${folder})
  endif()
  # They serve any processor and system, but the C library beside them must stay out of sight.
  string(REGEX MATCH "^[^/.]+" stem ${header})
  file(GLOB parts ${found}/${stem} ${found}/${stem}.h)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
  foreach(part IN LISTS parts)
    get_filename_component(link ${part} NAME)
    file(CREATE_LINK ${part} ${PROJECT_BINARY_DIR}/headers/${link} SYMBOLIC)
  endforeach()
  add_library(faceup_${name} INTERFACE IMPORTED)
  target_include_directories(faceup_${name} INTERFACE ${PROJECT_BINARY_DIR}/headers)
endfunction()

faceup_headers(json nlohmann/json.hpp include https://github.com/nlohmann/json/releases/download/v3.11.3/json.tar.xz
               d6c65aca6b1ed68e7a182f4757257b107ae403032760ed6ef121c9d55e81757d)
faceup_headers(utfcpp utf8/unchecked.h source https://github.com/nemtrif/utfcpp/archive/v4.0.6.tar.gz
               6920a6a5d6a04b9a89b2a89af7132f8acefd46e0c2a7b190350539e9213816c0)
faceup_headers(fast_float fast_float/fast_float.h include https://github.com/fastfloat/fast_float/archive/v6.1.6.tar.gz
               4458aae4b0eb55717968edda42987cabf5f7fc737aee8fede87a70035dba9ab0)
faceup_headers(base64 websocketpp/base64/base64.hpp . https://github.com/zaphoyd/websocketpp/archive/0.8.2.tar.gz
               6ce889d85ecdc2d8fa07408d6787e7352510750daa66b5ad44aacb47bea76755)
if(FACEUP_CLI OR FACEUP_TESTS)
  faceup_headers(cli11 CLI/CLI.hpp include https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.4.2.tar.gz
                 f2d893a65c3b1324c50d4e682c0cdc021dd0477ae2c048544f39eed6654b699a)
endif()

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  find_package(Iconv REQUIRED)
endif()

if(FACEUP_TESTS)
  set(INSTALL_GTEST OFF)
  FetchContent_Declare(GTest URL https://github.com/google/googletest/archive/refs/tags/v1.15.2.tar.gz
                       URL_HASH SHA256=7b42b4d6ed48810c5362c265a17faebe90dc2373c885e5216439d37927f02926
                       DOWNLOAD_EXTRACT_TIMESTAMP OFF FIND_PACKAGE_ARGS CONFIG)
  FetchContent_MakeAvailable(GTest)
endif()
