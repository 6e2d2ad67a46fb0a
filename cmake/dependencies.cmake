# The targets ffwd_jansson, ffwd_minizip, ffwd_yaml, ffwd_cmark, ffwd_pcre, ffwd_expat,
# ffwd_gumbo and ffwd_http: the system's, or built from FFWD_SOURCES.
if(NOT FFWD_SOURCES)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(JANSSON REQUIRED jansson)
  pkg_check_modules(MINIZIP REQUIRED minizip zlib)
  pkg_check_modules(YAML REQUIRED yaml-0.1)
  pkg_check_modules(CMARK REQUIRED libcmark-gfm)
  pkg_check_modules(PCRE REQUIRED libpcre2-8)
  pkg_check_modules(EXPAT REQUIRED expat)
  pkg_check_modules(GUMBO REQUIRED gumbo)
  list(INSERT CMARK_LDFLAGS 0 -lcmark-gfm-extensions) # an archive must come before what it uses
  find_path(HTTP_INCLUDE_DIRS http_parser.h) # it has no file for pkg-config
  if(NOT HTTP_INCLUDE_DIRS)
    message(FATAL_ERROR "http-parser is missing; Debian has it in libhttp-parser-dev")
  endif()
  set(HTTP_LDFLAGS -L${HTTP_INCLUDE_DIRS}/../lib -lhttp_parser)
  foreach(name JANSSON MINIZIP YAML CMARK PCRE EXPAT GUMBO HTTP)
    string(TOLOWER ffwd_${name} target)
    add_library(${target} INTERFACE)
    # Some systems give the folder that minizip's headers are in, and some the one above.
    list(TRANSFORM ${name}_INCLUDE_DIRS REPLACE "/minizip$" "")
    target_include_directories(${target} SYSTEM INTERFACE ${${name}_INCLUDE_DIRS})
    target_link_libraries(${target} INTERFACE ${${name}_LDFLAGS})
  endforeach()
  return()
endif()

set(jansson ${FFWD_SOURCES}/jansson/src)
set(generated ${PROJECT_BINARY_DIR}/jansson)
set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${jansson}/jansson_config.h.in ${generated}/jansson_config.h)
file(GENERATE OUTPUT ${generated}/jansson_private_config.h CONTENT "")
file(GLOB sources ${jansson}/*.c)
add_library(ffwd_jansson STATIC ${sources})
target_include_directories(ffwd_jansson SYSTEM PUBLIC ${jansson} ${generated})
target_compile_definitions(ffwd_jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H _GNU_SOURCE)

set(zlib ${FFWD_SOURCES}/zlib)
set(sources adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c
    contrib/minizip/zip.c contrib/minizip/unzip.c contrib/minizip/ioapi.c)
list(TRANSFORM sources PREPEND ${zlib}/)
add_library(ffwd_minizip STATIC ${sources})
target_include_directories(ffwd_minizip SYSTEM PUBLIC ${zlib} ${zlib}/contrib)
target_compile_definitions(ffwd_minizip PRIVATE _GNU_SOURCE fdopen=fdopen IOAPI_NO_64 NOCRYPT)

set(yaml ${FFWD_SOURCES}/libyaml)
file(GLOB sources ${yaml}/src/*.c)
add_library(ffwd_yaml STATIC ${sources})
target_include_directories(ffwd_yaml SYSTEM PUBLIC ${yaml}/include)
target_compile_definitions(ffwd_yaml PUBLIC YAML_DECLARE_STATIC PRIVATE _GNU_SOURCE
  YAML_VERSION_STRING="" YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0)

set(cmark ${FFWD_SOURCES}/cmark-gfm)
set(generated ${PROJECT_BINARY_DIR}/cmark-gfm)
set(HAVE_STDBOOL_H 1)
configure_file(${cmark}/src/config.h.in ${generated}/config.h)
file(GENERATE OUTPUT ${generated}/cmark-gfm_version.h
     CONTENT "#define CMARK_GFM_VERSION 0\n#define CMARK_GFM_VERSION_STRING \"\"\n")
file(GENERATE OUTPUT ${generated}/cmark-gfm_export.h CONTENT "#define CMARK_GFM_EXPORT\n")
file(GENERATE OUTPUT ${generated}/cmark-gfm-extensions_export.h
     CONTENT "#define CMARK_GFM_EXTENSIONS_EXPORT\n")
file(GLOB sources ${cmark}/src/*.c ${cmark}/extensions/*.c)
list(REMOVE_ITEM sources ${cmark}/src/main.c)
add_library(ffwd_cmark STATIC ${sources})
target_include_directories(ffwd_cmark SYSTEM PUBLIC ${cmark}/src ${cmark}/extensions ${generated})
target_compile_definitions(ffwd_cmark PRIVATE _GNU_SOURCE)

set(pcre ${FFWD_SOURCES}/pcre2/src)
set(generated ${PROJECT_BINARY_DIR}/pcre2)
configure_file(${pcre}/pcre2.h.generic ${generated}/pcre2.h COPYONLY)
configure_file(${pcre}/config.h.generic ${generated}/config.h COPYONLY)
configure_file(${pcre}/pcre2_chartables.c.dist ${generated}/chartables.c COPYONLY)
file(GLOB sources ${pcre}/pcre2_*.c)
list(FILTER sources EXCLUDE REGEX
     "_(chkdint|dftables|fuzzsupport|jit_match|jit_misc|jit_test|printint|ucptables)\\.c$")
add_library(ffwd_pcre STATIC ${sources} ${generated}/chartables.c)
target_include_directories(ffwd_pcre SYSTEM PUBLIC ${generated} PRIVATE ${pcre})
target_compile_definitions(ffwd_pcre PUBLIC PCRE2_STATIC
  PRIVATE HAVE_CONFIG_H HAVE_MEMMOVE SUPPORT_UNICODE PCRE2_CODE_UNIT_WIDTH=8)

set(expat ${FFWD_SOURCES}/expat/expat/lib)
set(generated ${PROJECT_BINARY_DIR}/expat)
file(GENERATE OUTPUT ${generated}/expat_config.h CONTENT "")
add_library(ffwd_expat STATIC EXCLUDE_FROM_ALL ${expat}/xmlparse.c ${expat}/xmlrole.c
            ${expat}/xmltok.c)
target_include_directories(ffwd_expat SYSTEM PUBLIC ${expat} PRIVATE ${generated})
target_compile_definitions(ffwd_expat PUBLIC XML_STATIC
  PRIVATE _GNU_SOURCE BYTEORDER=1234 XML_DTD XML_GE=1 XML_CONTEXT_BYTES=1024 XML_POOR_ENTROPY)

set(gumbo ${FFWD_SOURCES}/gumbo-parser/src)
file(GLOB sources ${gumbo}/*.c)
add_library(ffwd_gumbo STATIC ${sources})
target_include_directories(ffwd_gumbo SYSTEM PUBLIC ${gumbo})
target_compile_definitions(ffwd_gumbo PRIVATE _GNU_SOURCE)

add_library(ffwd_http STATIC EXCLUDE_FROM_ALL ${FFWD_SOURCES}/http-parser/http_parser.c)
target_include_directories(ffwd_http SYSTEM PUBLIC ${FFWD_SOURCES}/http-parser)

foreach(target ffwd_jansson ffwd_minizip ffwd_yaml ffwd_cmark ffwd_pcre ffwd_expat ffwd_gumbo
        ffwd_http)
  target_compile_options(${target} PRIVATE -w)
endforeach()
