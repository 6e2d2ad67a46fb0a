pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB twins CONFIGURE_DEPENDS naive/*.c)
add_library(ffwd_naive STATIC ${twins})
target_link_libraries(ffwd_naive PUBLIC ffwd_tools)

# Tests with the label `portable` need nothing of Linux, and run on macOS and Windows too.
file(GLOB units CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
if(APPLE)
  list(REMOVE_ITEM units tools/test_staging.c) # its linker has no --wrap
endif()
if(APPLE OR WIN32)
  list(REMOVE_ITEM units os/test_pool.c)
endif()
foreach(unit IN LISTS units)
  string(REGEX REPLACE "/test_(.*)\\.c" "_\\1" name ${unit})
  add_executable(${name} ${unit})
  target_link_libraries(${name} PRIVATE ffwd_naive PkgConfig::CMOCKA)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS portable)
endforeach()
if(TARGET os_pool)
  target_link_options(os_pool PRIVATE -Wl,--wrap=opendir)
  add_test(NAME os_pool_without_proc COMMAND os_pool without-proc)
endif()
if(TARGET tools_staging)
  foreach(step rename remove make_folder create close list private_folder)
    target_link_options(tools_staging PRIVATE -Wl,--wrap=os_${step})
  endforeach()
endif()

# cli/ tests the command. system/ needs other compilers and platforms, so it is for --all.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "/test_(.*)\\.py" "_\\1" name ${script})
  string(REGEX REPLACE "/.*" "" label ${script})
  if(name MATCHES "^cli_(ask|explain|gen|layouts|method|validate|anywhere)$")
    set(label portable)
  endif()
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 LABELS ${label}
    ENVIRONMENT "FFWD=$<TARGET_FILE:ffwd>;FFWD_SANITIZED=$<BOOL:${FFWD_SANITIZE}>;PYTHONUTF8=1")
endforeach()
# The longest start first, so that no processor is idle at the end.
set_tests_properties(system_page PROPERTIES COST 1000)
set_tests_properties(system_docs system_packages system_release system_windows cli_daily cli_folders
                     cli_foreign cli_forking cli_verdicts PROPERTIES COST 500)
