add_executable(ffwd_web answers.c describe.c folder.c front.c runs.c samples.c stress.c)
set_target_properties(ffwd_web PROPERTIES OUTPUT_NAME ffwd SUFFIX .wasm
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(ffwd_web PRIVATE ffwd_tools)
target_link_options(ffwd_web PRIVATE -mexec-model=reactor
                    -Wl,-z,stack-size=2097152,--stack-first,--strip-all
                    -Wl,--export=page_resize,--export=page_call,--export=page_bytes,--export=page_length)
# Debian builds clang's 128-bit arithmetic with a stack protector, which its wasi-libc lacks.
file(GENERATE OUTPUT guard.c CONTENT
     "unsigned long __stack_chk_guard = 0xff0a0000;\nvoid __stack_chk_fail(void) { __builtin_trap(); }\n")
target_sources(ffwd_web PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/guard.c)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/guard.c PROPERTIES COMPILE_OPTIONS -w)
