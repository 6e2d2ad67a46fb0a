find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB twins CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/problems/*/naive.c)
add_library(ffwd_naive STATIC ${twins})
target_link_libraries(ffwd_naive PUBLIC ffwd_problems)

file(GLOB units CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(unit IN LISTS units)
  string(REGEX REPLACE "/test_(.*)\\.c" "_\\1" name ${unit})
  add_executable(${name} ${unit})
  target_link_libraries(${name} PRIVATE ffwd_naive PkgConfig::CMOCKA m)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# cli/ tests the command. system/ builds and installs with other tools, which needs doing once.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "/test_(.*)\\.py" "_\\1" name ${script})
  if(NOT FFWD_SANITIZE OR name MATCHES "^cli_")
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
      ENVIRONMENT "FFWD=$<TARGET_FILE:ffwd>;FFWD_SANITIZED=$<BOOL:${FFWD_SANITIZE}>")
  endif()
endforeach()
