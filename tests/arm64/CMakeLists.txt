# The engine and its tests alone, for scripts/arm64, which unpacks their libraries into LIBRARIES.
cmake_minimum_required(VERSION 3.18)
project(gridpress_engine LANGUAGES C)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)
include(${root}/cmake/Folders.cmake)
enable_testing()

set(CMAKE_C_STANDARD 11)
add_compile_options(-O2 -ffp-contract=off)
add_compile_definitions(_XOPEN_SOURCE=700 GP_VERSION="test" TEST_DATA="${root}/tests/data")
include_directories(${root}/src ${root}/include ${root}/tests ${LIBRARIES}/usr/include
                    ${LIBRARIES}/usr/include/aarch64-linux-gnu)
link_directories(${LIBRARIES}/usr/lib/aarch64-linux-gnu)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE ${root} ${root}/config/*.yaml
     ${root}/templates/wording/*.yaml ${root}/templates/*.json)
list(TRANSFORM resources PREPEND ${root}/ OUTPUT_VARIABLE resource_paths)
add_custom_command(OUTPUT resources.c DEPENDS ${resource_paths} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DFILES=${resources}" -DOUTPUT=resources.c
            -P ${root}/cmake/Embed.cmake)

# The tests read the levels through config/, which calls formats/.
set(folders base grid search logic generate)
list(TRANSFORM folders REPLACE ".+" "${root}/src/\\0/*.c" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns} ${root}/src/config/*.c
     ${root}/src/formats/*.c)
list(FILTER sources EXCLUDE REGEX "/base/os_(posix|windows)")
add_library(engine STATIC ${sources} resources.c)
target_link_libraries(engine PUBLIC libyaml.a libutf8proc.a libjansson.a libexpat.a
                                    md4c-html md4c m)

foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${root}/tests/${folder}/*.c)
    file(GLOB suites CONFIGURE_DEPENDS ${root}/tests/${folder}/*_test.c)
    gridpress_list_names(${PROJECT_BINARY_DIR}/${folder}/suite_names.h ${suites})
    add_executable(${folder}_test ${sources} ${root}/tests/support/main.c
                                  ${root}/tests/support/suite.c)
    target_compile_definitions(${folder}_test PRIVATE _GNU_SOURCE)
    target_include_directories(${folder}_test PRIVATE ${PROJECT_BINARY_DIR}/${folder})
    target_link_libraries(${folder}_test PRIVATE libcheck_pic.a libsubunit.a engine)
    foreach(suite IN LISTS suites)
        get_filename_component(suite ${suite} NAME_WE)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}_test)
        set_tests_properties(${folder}/${suite} PROPERTIES
                             ENVIRONMENT "CK_RUN_SUITE=${suite};CK_TIMEOUT_MULTIPLIER=10")
    endforeach()
endforeach()

# An emulator takes some twenty times as long.
set_source_files_properties(${root}/tests/generate/orders.c PROPERTIES
                            COMPILE_DEFINITIONS PATIENCE=600)

add_executable(print_seeded ${root}/tests/tools/print_seeded.c)
target_link_libraries(print_seeded PRIVATE engine)
