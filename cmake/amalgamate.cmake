# Joins the comma-separated ROOTS (paths under ROOT/src, or ROOT) into OUTPUT, under a TITLE.
# A project header is pasted once, before its first user, and brings its own .c file along.
cmake_minimum_required(VERSION 3.16)

# It leaves directives alone, and all that follows a quote on its line.
function(drop_spare_blanks name)
  string(REGEX REPLACE "\n[\n\t ]+" "\n" text "${${name}}")
  set(before "")
  while(NOT text STREQUAL before)
    set(before "${text}")
    string(REGEX REPLACE "(\n[^#\"'\n]*[],=?:|>)]) " "\\1" text "${text}")
    string(REGEX REPLACE "(\n[^#\"'\n]*[a-zA-Z0-9_]) ([-(*=?:{!<>|&+])" "\\1\\2" text "${text}")
    string(REGEX REPLACE "(\n[^#\"'\n]*[-+<&*{]) ([a-zA-Z0-9_(])" "\\1\\2" text "${text}")
  endwhile()
  string(REGEX REPLACE "([;{,])\n([^#])" "\\1\\2" text "${text}")
  set(${name} "${text}" PARENT_SCOPE)
endfunction()

function(paste path)
  get_property(pasted GLOBAL PROPERTY pasted)
  if(path IN_LIST pasted)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY pasted ${path})
  if(EXISTS ${ROOT}/src/${path})
    file(READ ${ROOT}/src/${path} text)
  else()
    file(READ ${ROOT}/${path} text)
  endif()

  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" header "${line}")
    string(REGEX REPLACE "^ffwd/" "include/ffwd/" header ${header})
    paste(${header})
    string(REGEX REPLACE "\\.h$" ".c" source ${header})
    if(EXISTS ${ROOT}/src/${source})
      set_property(GLOBAL APPEND PROPERTY waiting ${source})
    endif()
  endforeach()

  # What one file has no use for goes: includes, the guard, proofs and deep indents. A submission is
  # for reading, and drops the library's prefix. The others drop their comments, to fit a package.
  string(REGEX REPLACE "#include \"[^\"]+\"\n+" "" text "${text}")
  string(REGEX REPLACE "#ifndef FFWD_[A-Z_0-9]+_H\n#define [A-Z_0-9]+\n+(.*)\n#endif\n$" "\\1"
         text "${text}")
  string(REGEX REPLACE " */\\*@([^*]|\\*[^/])*\\*/\n" "" text "${text}")
  string(REPLACE "    " "\t" text "${text}")
  string(REGEX REPLACE "\n\t\t\t\t\t[\t ]*" "\n\t\t\t\t\t" text "${text}")
  string(REGEX REPLACE "#include <(std(bool|def|int|io|lib)|string).h>\n+" "" text "${text}")
  if(ROOTS MATCHES "submission")
    string(REGEX REPLACE "FFWD_|ffwd_" "" text "${text}")
  else()
    string(REGEX REPLACE "[\t ]*/\\*([^*]|\\*[^/])*\\*/" "" text "${text}")
  endif()
  if(ROOTS MATCHES "validator")
    string(REPLACE "FFWD_" "" text "${text}")
    string(REPLACE "parser" "p" text "${text}") # its commonest word, which no message has
    drop_spare_blanks(text)
  endif()
  file(APPEND ${OUTPUT}.part "\n${text}")
endfunction()

file(WRITE ${OUTPUT}.part
     "/* ${TITLE}, joined from the sources of ffwd.\n"
     " * Copyright (c) The ffwd authors, under the MIT licence. */\n"
     "#ifndef _DEFAULT_SOURCE\n#define _DEFAULT_SOURCE 1\n#endif\n"
     "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n"
     "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n")
if(ROOTS MATCHES "validator")
  file(APPEND ${OUTPUT}.part "#pragma GCC diagnostic ignored \"-Wmisleading-indentation\"\n")
endif()
string(REPLACE "," ";" waiting "${ROOTS}")
while(waiting)
  set_property(GLOBAL PROPERTY waiting "")
  foreach(path IN LISTS waiting)
    paste(${path})
  endforeach()
  get_property(waiting GLOBAL PROPERTY waiting)
endwhile()
file(RENAME ${OUTPUT}.part ${OUTPUT})
