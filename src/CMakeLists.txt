file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/config/*.yaml ${PROJECT_SOURCE_DIR}/db/*.sql
     ${PROJECT_SOURCE_DIR}/templates/*.yaml ${PROJECT_SOURCE_DIR}/templates/*.json
     ${PROJECT_SOURCE_DIR}/src/review/page/*)
list(TRANSFORM resources PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE resource_paths)
add_custom_command(OUTPUT resources.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${resources}"
            -DOUTPUT=resources.c -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${resource_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    COMMENT "Compiling in config, templates and migrations" VERBATIM)

# libharu and zint have no pkg-config files.
function(gridpress_find target header library)
    string(TOUPPER ${library} name)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${library} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                                               INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()
gridpress_find(haru hpdf.h hpdf)
gridpress_find(zint zint.h zint)

if(GRIDPRESS_OS STREQUAL "windows")
    file(GLOB os_sources CONFIGURE_DEPENDS base/os_windows/*.c)
    set(os_libraries ws2_32 bcrypt)
else()
    set(os_sources base/os_${GRIDPRESS_OS}.c base/os_unix.c)
    set(os_libraries ${CMAKE_DL_LIBS})
endif()

# A folder includes only those above it. scripts/check-layers reads the order from these lines.
gridpress_folder(base LIBRARIES Threads::Threads m ${os_libraries} SOURCES resources.c ${os_sources})
gridpress_folder(grid)
gridpress_folder(search)
gridpress_folder(logic)
gridpress_folder(generate)
gridpress_folder(formats PACKAGES jansson expat libutf8proc md4c-html LIBRARIES Iconv::Iconv)
gridpress_folder(store PACKAGES sqlite3)
gridpress_folder(config PACKAGES yaml-0.1)
gridpress_folder(editions)
gridpress_folder(draw PACKAGES fontconfig freetype2 harfbuzz harfbuzz-subset fribidi libpng libjpeg
                               libutf8proc lcms2 LIBRARIES zint)
target_compile_definitions(gp_draw PRIVATE GP_PRESS_PROFILE="${GRIDPRESS_PRESS_PROFILE}")
gridpress_folder(render PACKAGES freetype2 libpng zlib LIBRARIES haru)
gridpress_folder(publish PACKAGES md4c)
gridpress_folder(daemon)
gridpress_folder(review PACKAGES libmicrohttpd minizip)
gridpress_folder(api)

get_property(objects GLOBAL PROPERTY GRIDPRESS_OBJECTS)
get_property(libraries GLOBAL PROPERTY GRIDPRESS_LIBRARIES)
add_library(gridpress_core STATIC ${objects})
target_link_libraries(gridpress_core PRIVATE ${libraries})

# The installed library: api/, and as much of the rest as it calls.
add_library(gridpress_library SHARED $<TARGET_OBJECTS:gp_api>)
target_link_libraries(gridpress_library PRIVATE gridpress_core)
target_link_options(gridpress_library PRIVATE LINKER:--as-needed)
# The first figure is the interface's, and stays while programs built against it still run.
set_target_properties(gridpress_library PROPERTIES OUTPUT_NAME gridpress EXPORT_NAME gridpress
                                                   VERSION 1.${PROJECT_VERSION} SOVERSION 1)

# Each file in cli/commands/ defines the command of its name.
file(GLOB commands CONFIGURE_DEPENDS cli/commands/*.c)
file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.c)
gridpress_list_names(${CMAKE_CURRENT_BINARY_DIR}/command_names.h ${commands})
list(FILTER cli_sources EXCLUDE REGEX "/cli/main\\.c$")
add_library(gridpress_cli OBJECT ${cli_sources})
gridpress_strict(gridpress_cli)
gridpress_describe(cli gridpress_cli)
target_include_directories(gridpress_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gridpress_cli PUBLIC gridpress_core)

add_executable(gridpress cli/main.c)
gridpress_strict(gridpress)
target_link_libraries(gridpress PRIVATE gridpress_cli)
set_target_properties(gridpress PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
