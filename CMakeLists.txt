cmake_minimum_required(VERSION 3.18)
project(gridpress VERSION 2.0.0 DESCRIPTION "Makes, rates, stores and prints sudoku" LANGUAGES C)

option(GRIDPRESS_TESTS "Build the tests, which need Check and pytest" OFF)
option(GRIDPRESS_WERROR "Treat compiler warnings in the source as errors" OFF)
set(GRIDPRESS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(GRIDPRESS_PRESS_PROFILE /usr/share/color/icc/ghostscript/default_cmyk.icc CACHE STRING
    "The SWOP profile that colours are converted with, read when the program runs")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(GRIDPRESS_OS linux CACHE STRING "Which src/base/os_*.c to build with: linux or posix")
else()
    set(GRIDPRESS_OS posix CACHE STRING "Which src/base/os_*.c to build with")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

# Once installed, the program must still find a library that is outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Fused multiply-adds round differently, and output must not depend on the instruction set.
add_compile_options(-ffp-contract=off)
# GCC clears and copies a grid with `rep stos` and `rep movs`, which start so slowly that they took a
# quarter of the time to solve an easy puzzle. The C library's vector loops do not.
include(CheckCCompilerFlag)
check_c_compiler_flag(-mstringop-strategy=libcall HAS_STRINGOP_STRATEGY)
add_compile_options($<$<BOOL:${HAS_STRINGOP_STRATEGY}>:-mstringop-strategy=libcall>)
# The system's headers offer only POSIX, so a call beyond it fails to compile (see base/os.h).
add_compile_definitions(_XOPEN_SOURCE=700)
add_compile_options(-Werror=implicit-function-declaration)
if(GRIDPRESS_SANITIZE)
    add_compile_options(-fsanitize=${GRIDPRESS_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    # The program starts sooner with the sanitizers inside it, which is where clang puts them.
    add_link_options(-fsanitize=${GRIDPRESS_SANITIZE}
                     "$<$<C_COMPILER_ID:GNU>:-static-libasan;-static-libubsan>")
endif()

find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
# For SQLITE_OPEN_EXRESCODE. The SQL needs 3.35, and the JSON functions, an option before 3.38.
set(oldest_sqlite 3.37)
find_package(SQLite3 ${oldest_sqlite} REQUIRED)
include(GNUInstallDirs)
include(cmake/Folders.cmake)

add_subdirectory(src)
set_property(SOURCE src/api/version.c DIRECTORY src
             PROPERTY COMPILE_DEFINITIONS GP_VERSION="${PROJECT_VERSION}")
add_subdirectory(packaging)
if(GRIDPRESS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
