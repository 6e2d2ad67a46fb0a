# What a page can use, and then what needs an operating system.
file(GLOB portable CONFIGURE_DEPENDS advice.c ask.c check.c statement.c run/court.c run/verdict.c
     stress/*.c)
add_library(ffwd_tools STATIC ${portable})
target_link_libraries(ffwd_tools PUBLIC ffwd_problems m)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  return()
endif()

file(GLOB_RECURSE native CONFIGURE_DEPENDS *.c ${PROJECT_SOURCE_DIR}/os/${ffwd_system}/*.c)
list(REMOVE_ITEM native ${portable} ${PROJECT_SOURCE_DIR}/os/${ffwd_system}/threads.c)
target_sources(ffwd_tools PRIVATE ${native})
target_link_libraries(ffwd_tools PUBLIC ffwd_minizip $<$<BOOL:${WIN32}>:psapi>)
