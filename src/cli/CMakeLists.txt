file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(ffwd ${sources})
set_target_properties(ffwd PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(ffwd PRIVATE ffwd_tools)

# A whole run takes milliseconds, so loading shared libraries would show.
if(NOT FFWD_SANITIZE AND NOT APPLE)
  include(CheckCSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES ${JANSSON_LDFLAGS} ${MINIZIP_LDFLAGS} ${YAML_LDFLAGS}
      ${CMARK_LDFLAGS} ${PCRE_LDFLAGS} ${EXPAT_LDFLAGS} ${GUMBO_LDFLAGS} ${HTTP_LDFLAGS} m)
  check_c_source_compiles("int main(void) { return 0; }" FFWD_LINKS_STATICALLY)
  if(FFWD_LINKS_STATICALLY)
    target_link_options(ffwd PRIVATE -static)
  endif()
endif()
