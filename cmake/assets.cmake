# The rules that make embedded.c: the problems' folders, the bundles, and the packages' templates.
# `asset_names` has the name under which each of `asset_files` is embedded.
set(asset_files "")
set(asset_names "")
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${root}/problems/*/submission.c ${root}/src/*.[ch])

# Joins sources, and all that they include, into a single file for a judge.
function(ffwd_bundle name title)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/bundled/${name})
  string(JOIN "," roots ${ARGN})
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DROOTS=${roots} -DOUTPUT=${output} "-DTITLE=${title}"
            -P ${root}/cmake/amalgamate.cmake
    DEPENDS ${bundled} ${root}/cmake/amalgamate.cmake VERBATIM)
  set(asset_files ${asset_files} ${output} PARENT_SCOPE)
  set(asset_names ${asset_names} ${name} PARENT_SCOPE)
endfunction()

# Embeds the files in a folder that match the patterns, under their names from that folder.
function(ffwd_embed folder)
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${folder} ${patterns})
  list(TRANSFORM names PREPEND ${folder}/ OUTPUT_VARIABLE files)
  set(asset_files ${asset_files} ${files} PARENT_SCOPE)
  set(asset_names ${asset_names} ${names} PARENT_SCOPE)
endfunction()

ffwd_embed(${root}/problems */*.md */*.yaml */*.layout */samples/* */invalid/* */solutions/*)
ffwd_embed(${root}/src statement/rules/*.rules tools/template/*.txt)
# A page builds no programs and writes no packages.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  ffwd_embed(${root}/src bundles/templates/* run/*.yaml run/servers/*)
  foreach(problem IN LISTS problems)
    ffwd_bundle(${problem}/bundle.c "A solution to ${problem}, in both C11 and C++17"
                problems/${problem}/submission.c)
  endforeach()
  ffwd_bundle(bundles/validator.c "An input validator, in C11" bundles/validator.c layout/evaluate.c
              layout/graph.c layout/parse/expression.c layout/parse/fields.c
              layout/parse/lexer.c layout/parse/names.c layout/parse/parse.c layout/parse/rules.c)
  ffwd_bundle(bundles/checker.c "A checker that compares tokens, in C11" bundles/checker.c)
endif()

add_custom_command(OUTPUT embedded.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${asset_files}" "-DNAMES=${asset_names}" -DOUTPUT=embedded.c
          -P ${root}/cmake/embed.cmake
  DEPENDS ${asset_files} ${root}/cmake/embed.cmake VERBATIM)
