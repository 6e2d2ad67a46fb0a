# The targets ffwd_jansson, ffwd_minizip, ffwd_yaml and ffwd_cmark: the system's, or built from
# FFWD_SOURCES.
if(NOT FFWD_SOURCES)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(JANSSON REQUIRED jansson)
  pkg_check_modules(MINIZIP REQUIRED minizip zlib)
  pkg_check_modules(YAML REQUIRED yaml-0.1)
  pkg_check_modules(CMARK REQUIRED libcmark-gfm)
  list(INSERT CMARK_LDFLAGS 0 -lcmark-gfm-extensions) # an archive must come before what it uses
  foreach(name JANSSON MINIZIP YAML CMARK)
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
set(sources adler32.c crc32.c deflate.c trees.c zutil.c contrib/minizip/zip.c
    contrib/minizip/ioapi.c)
list(TRANSFORM sources PREPEND ${zlib}/)
add_library(ffwd_minizip STATIC EXCLUDE_FROM_ALL ${sources})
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

foreach(target ffwd_jansson ffwd_minizip ffwd_yaml ffwd_cmark)
  target_compile_options(${target} PRIVATE -w)
endforeach()
