# A problem is any folder here that has a statement.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB statements CONFIGURE_DEPENDS */statement.md)
file(GLOB sources CONFIGURE_DEPENDS *.c */*.c ${root}/text/*.c)
list(FILTER sources EXCLUDE REGEX "/(judge/[a-z]+|naive)\\.c$")
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS
     ${root}/include/*.h ${root}/lib/*.[ch] ${root}/text/*.[ch] *.[ch])
file(GLOB assets CONFIGURE_DEPENDS */*.md */samples/*.in */invalid/*.in */solutions/*.c)

# Joins one problem's sources, and all that they include, into a single file for a judge.
function(ffwd_bundle problem program entry)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${problem}/${program}.c)
  string(TOUPPER ${entry} macro)
  string(JOIN "," roots ${ARGN} problems/judge/${program}.c)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DROOTS=${roots} -DOUTPUT=${output}
            "-DTITLE=The ${problem} ${program}" "-DDEFINITION=${macro} ${problem}_${entry}"
            -P ${root}/cmake/amalgamate.cmake
    DEPENDS ${bundled} ${root}/cmake/amalgamate.cmake VERBATIM)
  set(assets ${assets} ${output} PARENT_SCOPE)
endfunction()

foreach(statement IN LISTS statements)
  get_filename_component(folder ${statement} DIRECTORY)
  get_filename_component(problem ${folder} NAME)
  ffwd_bundle(${problem} submission solver lib/${problem}/batch.c problems/${problem}/solve.c)
  ffwd_bundle(${problem} validator validator problems/${problem}/check.c)
endforeach()

add_custom_command(OUTPUT embedded.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${assets}" -DOUTPUT=embedded.c -P ${root}/cmake/embed.cmake
  DEPENDS ${assets} ${root}/cmake/embed.cmake VERBATIM)

find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED jansson)
add_library(ffwd_problems STATIC ${sources} embedded.c)
target_include_directories(ffwd_problems PUBLIC ${root})
target_include_directories(ffwd_problems SYSTEM PUBLIC ${JANSSON_INCLUDE_DIRS})
target_compile_definitions(ffwd_problems PUBLIC _GNU_SOURCE)
target_link_directories(ffwd_problems PUBLIC ${JANSSON_LIBRARY_DIRS})
target_link_libraries(ffwd_problems PUBLIC ffwd_static ${JANSSON_LIBRARIES})
