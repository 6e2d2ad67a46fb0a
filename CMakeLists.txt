cmake_minimum_required(VERSION 3.16)
project(ffwd VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Fast-forwards three contest processes to their answers")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" ffwd_is_top_level)
option(FFWD_COMMAND "Build the command and the shared library, and install them"
       ${ffwd_is_top_level})
option(FFWD_TESTS "Build the tests, with warnings as errors" OFF)
option(FFWD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(ffwd_is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
include(GNUInstallDirs)

if(FFWD_TESTS)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                      -Wmissing-prototypes -Wvla -Werror)
endif()
if(FFWD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(lib)
if(FFWD_COMMAND)
  add_subdirectory(problems)
  add_subdirectory(cli)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
  include(cmake/install.cmake)
endif()
if(FFWD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
