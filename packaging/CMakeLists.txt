# What `cmake --install` and `cpack` deliver.

include(CMakePackageConfigHelpers)

install(TARGETS gridpress)
install(TARGETS gridpress_library EXPORT gridpress INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/gridpress TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridpress)
install(EXPORT gridpress NAMESPACE gridpress:: FILE gridpressConfig.cmake
        DESTINATION ${package_folder})
write_basic_package_version_file(gridpressConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridpressConfigVersion.cmake
        DESTINATION ${package_folder})

# The paths in it are relative to itself, so it is right under any `--prefix`.
file(RELATIVE_PATH prefix_from_pkgconfig /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(gridpress.pc.in gridpress.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridpress.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

configure_file(InstallUnit.cmake.in InstallUnit.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/InstallUnit.cmake)
install(FILES gridpress.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/src/review/page/icon.svg RENAME gridpress.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

# These two are written by programs that a cross build could not run.
if(NOT CMAKE_CROSSCOMPILING)
    foreach(writer write_manual write_completion)
        add_executable(${writer} ${writer}.c)
        gridpress_strict(${writer})
        target_link_libraries(${writer} PRIVATE gridpress_cli)
    endforeach()
    add_custom_command(OUTPUT man1/gridpress.1 COMMAND write_manual man1 DEPENDS write_manual)
    add_custom_command(OUTPUT gridpress.bash COMMAND write_completion > gridpress.bash
                       DEPENDS write_completion)
    add_custom_target(manual ALL DEPENDS man1/gridpress.1 gridpress.bash)
    install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/man1 TYPE MAN)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridpress.bash RENAME gridpress
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The gridpress authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Generates and rates puzzles, keeps them in a database, and lays them out\n"
    "as print-ready books, worksheets and newspaper grids.")
string(REPLACE ";" "" CPACK_DEBIAN_PACKAGE_DESCRIPTION "${CPACK_DEBIAN_PACKAGE_DESCRIPTION}")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(needed "libsqlite3-0 (>= ${oldest_sqlite})" xdg-utils libgs-common fonts-roboto-unhinted
    fonts-sil-charis fonts-oldstandard fonts-manrope fonts-league-spartan fonts-sil-andika
    fonts-dosis fonts-clear-sans fonts-roboto-slab fonts-cabin fonts-lobstertwo)
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, librsvg2-2, libthai0")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-symbola, fonts-ipaexfont-gothic")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
