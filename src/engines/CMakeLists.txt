set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c ${root}/src/kernels/*.c)
list(APPEND sources ${root}/src/base/arena.c ${root}/src/base/check.c ${root}/src/os/memory.c)
if(FFWD_THREADS)
  if(NOT WIN32)
    set(THREADS_PREFER_PTHREAD_FLAG ON)
    find_package(Threads REQUIRED)
  endif()
  list(APPEND sources ${root}/src/os/${ffwd_system}/threads.c ${root}/src/os/team.c)
else()
  list(APPEND sources ${root}/src/os/serial.c)
endif()
set(ffwd_thread_flags ${CMAKE_THREAD_LIBS_INIT} PARENT_SCOPE)

add_library(ffwd_objects OBJECT ${sources})
target_include_directories(ffwd_objects PRIVATE ${root}/src ${root}/include)
target_compile_definitions(ffwd_objects PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
set_target_properties(ffwd_objects PROPERTIES C_VISIBILITY_PRESET hidden)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "WASI")
  set_target_properties(ffwd_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
# There gcc spills 32-byte vectors to a stack that is aligned to 16.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  target_compile_options(ffwd_objects PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

function(ffwd_add_library target kind)
  add_library(${target} ${kind} $<TARGET_OBJECTS:ffwd_objects>)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PUBLIC ${CMAKE_THREAD_LIBS_INIT})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ffwd
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

ffwd_add_library(ffwd_static STATIC)
add_library(ffwd::static ALIAS ffwd_static)
set_target_properties(ffwd_static PROPERTIES EXPORT_NAME static)

# The objects serve both libraries. On Windows their exports would leak into every program, so
# there the DLL simply exports all.
if(FFWD_COMMAND AND NOT FFWD_SOURCES)
  ffwd_add_library(ffwd_shared SHARED)
  add_library(ffwd::ffwd ALIAS ffwd_shared)
  if(NOT WIN32)
    target_compile_definitions(ffwd_objects PRIVATE FFWD_BUILDING_SHARED)
  endif()
  set_target_properties(ffwd_shared PROPERTIES
    EXPORT_NAME ffwd VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
else()
  add_library(ffwd::ffwd ALIAS ffwd_static)
endif()
