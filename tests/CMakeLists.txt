pkg_check_modules(check REQUIRED IMPORTED_TARGET check)
add_compile_definitions(_GNU_SOURCE)

function(gridpress_test_target target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src
                               ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/tests)
    target_compile_options(${target} PRIVATE -Wall -O1)
    target_compile_definitions(${target} PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
    target_link_libraries(${target} PRIVATE PkgConfig::check gridpress_core)
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
list(FILTER support EXCLUDE REGEX "/(main|replay)\\.c$")
set(test_main support/main.c)
set(left_out "^$")
if(GRIDPRESS_OS STREQUAL "windows")
    include(windows/Suites.cmake)
endif()
add_library(test_support STATIC ${support})
gridpress_test_target(test_support)

# A Check program for each folder that mirrors one in src/, with a suite for each *_test.c in it.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
list(TRANSFORM suites REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX ${left_out})
    set(names ${sources})
    list(FILTER names INCLUDE REGEX "_test\\.c$")
    gridpress_list_names(${CMAKE_CURRENT_BINARY_DIR}/${folder}/suite_names.h ${names})
    add_executable(${folder}_test ${sources} ${test_main})
    target_link_libraries(${folder}_test PRIVATE test_support)
    gridpress_test_target(${folder}_test)
    target_include_directories(${folder}_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${folder})
    add_test(NAME ${folder} COMMAND ${folder}_test)
endforeach()
if(CMAKE_CROSSCOMPILING)
    list(TRANSFORM folders APPEND _test)
    add_custom_target(suites DEPENDS ${folders} bystander)
    return()
endif()

# Command-line tests. The system's Python comes first, since its packages are the ones installed.
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE "test_" "cli/" name ${name})
    add_test(NAME ${name} COMMAND ${TEST_PYTHON} -B -m pytest -q -p no:cacheprovider ${script})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "GRIDPRESS=$<TARGET_FILE:gridpress>;GRIDPRESS_OS=${GRIDPRESS_OS};GRIDPRESS_SANITIZE=${GRIDPRESS_SANITIZE}")
endforeach()

# The POSIX twin. Its object comes before the core's archive, so the linker takes no other os_*.c.
add_library(os_posix OBJECT ${PROJECT_SOURCE_DIR}/src/base/os_posix.c)
gridpress_strict(os_posix)
target_compile_options(os_posix PRIVATE -U_GNU_SOURCE)
add_executable(gridpress_posix ${PROJECT_SOURCE_DIR}/src/cli/main.c)
gridpress_strict(gridpress_posix)
target_link_libraries(gridpress_posix PRIVATE os_posix gridpress_cli)
get_target_property(sources base_test SOURCES)
add_executable(base_posix_test ${sources})
target_link_libraries(base_posix_test PRIVATE os_posix test_support)
gridpress_test_target(base_posix_test)
target_include_directories(base_posix_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/base)
add_test(NAME posix/base COMMAND base_posix_test)
set(only_database -k "disk or backup or export_that_fails")
foreach(name faults daemon database)
    add_test(NAME posix/${name} COMMAND ${TEST_PYTHON} -B -m pytest -q -p no:cacheprovider
                                        ${CMAKE_CURRENT_SOURCE_DIR}/cli/test_${name}.py
                                        ${only_${name}})
    set_tests_properties(posix/${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "GRIDPRESS=$<TARGET_FILE:gridpress_posix>;GRIDPRESS_OS=posix;GRIDPRESS_SANITIZE=${GRIDPRESS_SANITIZE}")
endforeach()

# Every header in one translation unit, which compiles only if no name is defined twice.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
     ${PROJECT_SOURCE_DIR}/src/*.h)
list(FILTER headers EXCLUDE REGEX "^base/os_windows/")
list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.c CONTENT "${includes}")
add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.c)
gridpress_strict(all_headers)
target_compile_options(all_headers PRIVATE -Wno-unused-function)
get_property(libraries GLOBAL PROPERTY GRIDPRESS_LIBRARIES)
target_link_libraries(all_headers PRIVATE ${libraries})

add_test(NAME structure COMMAND ${TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/structure.py
                                ${CMAKE_NM} ${PROJECT_BINARY_DIR}/src/folders)

# The desk, the studio and exported pages, in Chromium and Firefox. They are long, so they go first.
file(GLOB scripts CONFIGURE_DEPENDS review/*.test.js)
foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME browser/${name} COMMAND node --test ${script}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(browser/${name} PROPERTIES TIMEOUT 600 COST 60
                         ENVIRONMENT "GRIDPRESS=$<TARGET_FILE:gridpress>")
endforeach()

# Fuzz targets. scripts/fuzz links them with libFuzzer; any other build replays their corpus.
file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz/*.c)
foreach(source IN LISTS fuzz_targets)
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    gridpress_test_target(fuzz_${name})
    if(GRIDPRESS_SANITIZE MATCHES "fuzzer")
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_${name} PRIVATE support/replay.c)
    endif()
    file(GLOB corpus CONFIGURE_DEPENDS fuzz/corpus/${name}/*)
    add_test(NAME fuzz/${name} COMMAND fuzz_${name} ${corpus})
endforeach()

# Benchmarks and fitting programs: one program a file.
file(GLOB tools CONFIGURE_DEPENDS tools/*.c)
foreach(source IN LISTS tools)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    gridpress_strict(${name})
    target_link_libraries(${name} PRIVATE gridpress_core)
endforeach()
