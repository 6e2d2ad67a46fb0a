# Writes FILES to OUTPUT as the table of assets, each under its one of NAMES.
cmake_minimum_required(VERSION 3.16)

set(arrays "")
set(rows "")
set(number 0)
foreach(path IN LISTS FILES)
  list(GET NAMES ${number} name)
  string(APPEND rows
         "    {\"${name}\", (const char *)file_${number}, sizeof file_${number} - 1},\n")
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(REPLACE "0x0a," "0x0a,\n" bytes "${bytes}")
  string(APPEND arrays "static const unsigned char file_${number}[] = {\n${bytes}0};\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"base/assets.h\"\n${arrays}const struct asset assets[] = {\n${rows}    {0}};\n")
