file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

function(ffwd_add_library target kind)
  add_library(${target} ${kind} ${sources})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${PROJECT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ffwd
    C_VISIBILITY_PRESET hidden
    POSITION_INDEPENDENT_CODE ON
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

ffwd_add_library(ffwd_static STATIC)
add_library(ffwd::static ALIAS ffwd_static)
set_target_properties(ffwd_static PROPERTIES EXPORT_NAME static)

if(FFWD_COMMAND)
  ffwd_add_library(ffwd_shared SHARED)
  add_library(ffwd::ffwd ALIAS ffwd_shared)
  target_compile_definitions(ffwd_shared PRIVATE FFWD_BUILDING_SHARED)
  set_target_properties(ffwd_shared PROPERTIES
    EXPORT_NAME ffwd VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
else()
  add_library(ffwd::ffwd ALIAS ffwd_static)
endif()
