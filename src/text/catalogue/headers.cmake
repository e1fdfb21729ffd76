# Turns each area of the catalogue into a header, and refuses a catalogue whose languages disagree.

# Sets `result` to the arguments that a text uses, such as "0;1". `forms` is the language's number of plural forms.
function(faceup_placeholders result text forms place)
  string(REPEAT "\\|[^{|}]*" ${forms} plural)
  string(REGEX REPLACE "{[0-9](${plural})?}" "" rest "${text}")
  if(rest MATCHES "[{}]")
    message(FATAL_ERROR "${place}: expected placeholders such as {0}, or {0|...} with ${forms} plural forms")
  endif()
  string(REGEX MATCHALL "{[0-9]" used "${text}")
  list(TRANSFORM used REPLACE "{" "")
  list(REMOVE_DUPLICATES used)
  list(SORT used)
  set(${result} "${used}" PARENT_SCOPE)
endfunction()

# Writes OUTPUT/messages/AREA.hpp for each CATALOGUE/en/AREA.json.
function(faceup_message_headers catalogue output)
  set(languages en ru az) # in the order of Language
  set(plural_forms 2 3 1)
  set(digits 0 1 2 3 4 5 6 7 8 9)
  if(NOT CMAKE_SCRIPT_MODE_FILE)
    set(watched CONFIGURE_DEPENDS)
  endif()
  file(GLOB areas RELATIVE ${catalogue}/en ${watched} ${catalogue}/en/*.json)
  foreach(area IN LISTS areas)
    foreach(language IN LISTS languages)
      file(READ ${catalogue}/${language}/${area} json_${language})
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue}/${language}/${area})
      string(JSON size_${language} LENGTH "${json_${language}}")
      if(size_${language} GREATER size_en)
        message(FATAL_ERROR "${language}/${area} has a message that en/${area} lacks")
      endif()
    endforeach()

    set(phrases "")
    math(EXPR last "${size_en} - 1")
    foreach(index RANGE ${last})
      string(JSON code MEMBER "${json_en}" ${index})
      if(DEFINED area_of_${code})
        message(FATAL_ERROR "${code} is in both ${area_of_${code}} and ${area}")
      endif()
      set(area_of_${code} ${area})
      set(texts "")
      foreach(language forms IN ZIP_LISTS languages plural_forms)
        set(place "${code} in ${language}/${area}")
        string(JSON text ERROR_VARIABLE missing GET "${json_${language}}" ${code})
        if(missing OR text STREQUAL "")
          message(FATAL_ERROR "${place}: the translation is missing")
        endif()
        faceup_placeholders(used "${text}" ${forms} "${place}")
        if(language STREQUAL "en")
          list(LENGTH used count)
          list(SUBLIST digits 0 ${count} expected)
        endif()
        if(NOT used STREQUAL expected)
          message(FATAL_ERROR "${place}: the placeholders are [${used}], expected [${expected}]")
        endif()
        # The board shows no help, and its page has no room for the translations.
        if(EMSCRIPTEN AND area MATCHES "^help_" AND NOT language STREQUAL "en")
          set(text "")
        endif()
        string(APPEND texts "R\"~(${text})~\", ")
      endforeach()
      string(APPEND phrases "inline constexpr Phrase<${count}> ${code}{{\"${code}\", {${texts}}}};\n")
    endforeach()

    cmake_path(REPLACE_EXTENSION area .hpp OUTPUT_VARIABLE header)
    file(CONFIGURE OUTPUT ${output}/messages/${header} @ONLY CONTENT [[
// Made by CMake from src/text/catalogue/*/@area@.
#pragma once

#include "text/message.hpp"

// NOLINTBEGIN
namespace faceup::core::msg {
@phrases@}
// NOLINTEND
]])
  endforeach()
endfunction()
