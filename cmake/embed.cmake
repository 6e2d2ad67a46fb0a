# Writes FILES, each at problems/PROBLEM/[FOLDER/]NAME, to OUTPUT as the table of assets.
cmake_minimum_required(VERSION 3.16)

set(arrays "")
set(rows "")
set(number 0)
foreach(path IN LISTS FILES)
  string(REGEX MATCH "^.*/problems/([^/]+)/(([^/]+)/)?([^/]+)$" matched "${path}")
  string(APPEND rows "    {\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_3}\", \"${CMAKE_MATCH_4}\", "
                     "(const char *)file_${number}, sizeof file_${number} - 1},\n")
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(REPLACE "0x0a," "0x0a,\n" bytes "${bytes}")
  string(APPEND arrays "static const unsigned char file_${number}[] = {\n${bytes}0};\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"problems/assets.h\"\n${arrays}const struct asset assets[] = {\n${rows}    {0}};\n")
