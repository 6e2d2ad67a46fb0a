include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ffwd)

install(TARGETS ffwd)
if(NOT TARGET ffwd_shared)
  return()
endif()
install(TARGETS ffwd_shared ffwd_static EXPORT ffwd)
install(DIRECTORY include/ffwd TYPE INCLUDE)
install(EXPORT ffwd NAMESPACE ffwd:: FILE ffwdConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(ffwdConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ffwdConfigVersion.cmake DESTINATION ${package_folder})

# The paths in ffwd.pc start from the file itself, so it is right under any --prefix.
file(RELATIVE_PATH includedir_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/ffwd.pc.in ffwd.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/ffwd.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES src/cli/completion/ffwd.bash RENAME ffwd
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES src/cli/completion/ffwd.zsh RENAME _ffwd
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES src/cli/completion/ffwd.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
set(FFWD_NOTICES ${PROJECT_SOURCE_DIR}/LICENSE CACHE FILEPATH "What to install as the copyright file")
install(FILES ${FFWD_NOTICES} TYPE DOC RENAME copyright)

find_program(FFWD_SCDOC scdoc)
if(FFWD_SCDOC)
  add_custom_command(OUTPUT ffwd.1
    COMMAND ${FFWD_SCDOC} < ${PROJECT_SOURCE_DIR}/docs/ffwd.1.scd > ffwd.1
    DEPENDS docs/ffwd.1.scd)
  add_custom_target(ffwd_manual ALL DEPENDS ffwd.1)
  install(FILES ${PROJECT_BINARY_DIR}/ffwd.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
else()
  message(STATUS "scdoc is missing, so there will be no man page")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ffwd authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME ffwd-${PROJECT_VERSION})
string(REGEX REPLACE "[][+.*()^$?|]" "." source_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build[^/]*|dist|[.]git)/" "/node_modules/" "/_CPack_Packages/"
    "/__pycache__/" "/[.]mypy_cache/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
