# Everything between the library and the two fronts: the tools, and the problems that they embed.
set(root ${PROJECT_SOURCE_DIR})
set(problems daggers conductors shuffler)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS layout/*.c run/*.c statement/*.c task/*.c text/*.c
     tools/*.c)
list(FILTER sources EXCLUDE REGEX "/src/run/servers/") # the user's compiler builds those
list(APPEND sources base/assets.c base/buffer.c base/strings.c)
file(GLOB problem_sources CONFIGURE_DEPENDS ${root}/problems/*/*.c)
list(FILTER problem_sources EXCLUDE REGEX "/submission\\.c$")

# A page has no files and no processes, so it leaves out what needs them.
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  list(FILTER sources EXCLUDE REGEX "/src/(text/(files|reading_list)|task/disk)\\.c$")
  list(FILTER sources EXCLUDE REGEX "/src/tools/(answering|clipboard|jury|keep|new|staging|stressing)\\.c$")
  list(FILTER sources EXCLUDE REGEX "/src/tools/(judge|listen|package|prepare)/")
  list(FILTER sources EXCLUDE REGEX "/src/run/(build|confinement|dependencies|java|languages|program)\\.c$")
  list(FILTER sources EXCLUDE REGEX "/src/run/(runner|sanitize|servers|template|workspace)\\.c$")
  list(FILTER sources EXCLUDE REGEX "/src/(run/cache|task/foreign|tools/test)/")
else()
  file(GLOB system_sources CONFIGURE_DEPENDS os/${ffwd_system}/*.c)
  list(FILTER system_sources EXCLUDE REGEX "/threads\\.c$") # the library has that one
endif()

include(${root}/cmake/assets.cmake)

list(TRANSFORM problems APPEND _problem OUTPUT_VARIABLE structs)
list(TRANSFORM structs PREPEND & OUTPUT_VARIABLE addresses)
list(JOIN structs ", " problem_structs)
list(JOIN addresses ", " problem_addresses)
configure_file(${root}/cmake/problems.c.in problems.c @ONLY)

add_library(ffwd_tools STATIC ${sources} ${system_sources} ${problem_sources} embedded.c
            ${CMAKE_CURRENT_BINARY_DIR}/problems.c)
target_include_directories(ffwd_tools PUBLIC ${root}/src ${root})
target_compile_definitions(ffwd_tools PUBLIC _GNU_SOURCE _DARWIN_C_SOURCE
                           FFWD_VERSION="${PROJECT_VERSION}")
# A fused multiply and add would round pictures differently from one processor to the next.
target_compile_options(ffwd_tools PUBLIC -ffp-contract=off)
target_link_libraries(ffwd_tools PUBLIC ffwd_static ffwd_jansson ffwd_yaml ffwd_cmark ffwd_minizip
                      ffwd_pcre ffwd_gumbo m)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  target_compile_definitions(ffwd_tools PUBLIC FFWD_PAGE)
else()
  target_link_libraries(ffwd_tools PUBLIC ffwd_expat ffwd_http "$<$<BOOL:${WIN32}>:psapi;ws2_32>")
endif()
