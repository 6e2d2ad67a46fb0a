# A problem is any folder here that has a statement.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB statements CONFIGURE_DEPENDS */statement.md)
file(GLOB sources CONFIGURE_DEPENDS *.c */*.c ${root}/text/*.c ${root}/layout/*.c
     ${root}/base/buffer.c ${root}/base/strings.c)
list(FILTER sources EXCLUDE REGEX "/(submission|validator)\\.c$")
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS */submission.[ch] judge/*.c ${root}/base/*
     ${root}/kernels/* ${root}/layout/* ${root}/lib/* ${root}/os/*.[ch] ${root}/text/*)
file(GLOB assets CONFIGURE_DEPENDS */*.md */*.layout */samples/*.in */invalid/*.in */solutions/*.c)

# Joins sources, and all that they include, into a single file for a judge.
function(ffwd_bundle name title)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name})
  string(JOIN "," roots problems/${name} ${ARGN})
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DROOTS=${roots} -DOUTPUT=${output} "-DTITLE=${title}"
            -P ${root}/cmake/amalgamate.cmake
    DEPENDS ${bundled} ${root}/cmake/amalgamate.cmake VERBATIM)
  set(assets ${assets} ${output} PARENT_SCOPE)
endfunction()

foreach(statement IN LISTS statements)
  get_filename_component(folder ${statement} DIRECTORY)
  get_filename_component(problem ${folder} NAME)
  ffwd_bundle(${problem}/submission.c "A solution to ${problem}, in both C11 and C++17")
endforeach()
ffwd_bundle(judge/validator.c "An input validator, in C11" layout/evaluate.c layout/expression.c
            layout/graph.c layout/lexer.c layout/names.c layout/parse.c layout/rules.c)

add_custom_command(OUTPUT embedded.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${assets}" -DOUTPUT=embedded.c -P ${root}/cmake/embed.cmake
  DEPENDS ${assets} ${root}/cmake/embed.cmake VERBATIM)

add_library(ffwd_problems STATIC ${sources} embedded.c)
target_include_directories(ffwd_problems PUBLIC ${root})
target_compile_definitions(ffwd_problems PUBLIC _GNU_SOURCE _DARWIN_C_SOURCE)
# A fused multiply and add would round pictures differently from one processor to the next.
target_compile_options(ffwd_problems PUBLIC -ffp-contract=off)
target_link_libraries(ffwd_problems PUBLIC ffwd_static ffwd_jansson)
