# Joins the comma-separated ROOTS (paths under ROOT) into OUTPUT, with the macro DEFINITION.
# A project header is pasted once, before its first user, and brings its own .c file along.
cmake_minimum_required(VERSION 3.16)

function(paste path)
  get_property(pasted GLOBAL PROPERTY pasted)
  if(path IN_LIST pasted)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY pasted ${path})
  file(READ ${ROOT}/${path} text)

  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" header "${line}")
    string(REGEX REPLACE "^ffwd/" "include/ffwd/" header ${header})
    paste(${header})
    string(REGEX REPLACE "\\.h$" ".c" source ${header})
    if(EXISTS ${ROOT}/${source})
      set_property(GLOBAL APPEND PROPERTY waiting ${source})
    endif()
  endforeach()

  # Judges allow 64 KB, so what the compiler does not need goes: comments, guards, indentation.
  string(REGEX REPLACE "#include \"[^\"]+\"\n" "" text "${text}")
  string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" text "${text}")
  string(REGEX REPLACE "^\n*#ifndef FFWD_[A-Z_]+_H\n#define FFWD_[A-Z_]+_H\n(.*)#endif\n$" "\\1"
         text "${text}")
  string(REGEX REPLACE ",\n +" ", " text "${text}")
  string(REPLACE "    " "\t" text "${text}")
  string(REGEX REPLACE "\t\t\t\t[\t ]+" "\t\t\t\t" text "${text}")
  string(REGEX REPLACE "[ \t]+\n" "\n" text "${text}")
  string(REGEX REPLACE "\n\n+" "\n" text "\n${text}")
  file(APPEND ${OUTPUT}.part "\n/* ${path} */${text}")
endfunction()

file(WRITE ${OUTPUT}.part
     "/* ${TITLE}, generated from the sources of ffwd, which have the comments.\n"
     " * Copyright (c) The ffwd authors, under the MIT licence. It is both C11 and C++17. */\n"
     "#ifndef _DEFAULT_SOURCE\n#define _DEFAULT_SOURCE 1\n#endif\n#define ${DEFINITION}\n")
string(REPLACE "," ";" waiting "${ROOTS}")
while(waiting)
  set_property(GLOBAL PROPERTY waiting "")
  foreach(path IN LISTS waiting)
    paste(${path})
  endforeach()
  get_property(waiting GLOBAL PROPERTY waiting)
endwhile()
file(RENAME ${OUTPUT}.part ${OUTPUT})
