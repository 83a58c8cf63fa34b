# Helpers that turn each folder of src/ into an object library.

function(gridpress_strict target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src
                                                 ${PROJECT_SOURCE_DIR}/include)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow
                           -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla
                           -Wno-format-nonliteral $<$<BOOL:${GRIDPRESS_WERROR}>:-Werror>)
endfunction()

# Writes folders/NAME.txt: the target's objects on one line, and the library files on the next.
function(gridpress_describe name target)
    file(GENERATE OUTPUT folders/${name}.txt CONTENT "$<TARGET_OBJECTS:${target}>\n${ARGN}\n")
endfunction()

# gridpress_folder(NAME [PACKAGES pkg-config-name...] [LIBRARIES target...] [SOURCES file...])
#
# Compiles every C file under src/NAME but base/os_*, of which SOURCES names some. The folder may
# call only the libraries listed here: tests/structure.py reads them from folders/NAME.txt.
# Files named *_avx2.c get those instructions, and run only if the processor has them (base/cpu.h).
function(gridpress_folder name)
    cmake_parse_arguments(FOLDER "" "" "PACKAGES;LIBRARIES;SOURCES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/base/os_")
    set(library_files "")
    foreach(library IN LISTS FOLDER_LIBRARIES)
        if(TARGET ${library} AND NOT library MATCHES "::")
            list(APPEND library_files $<TARGET_FILE:${library}>)
        endif()
    endforeach()
    foreach(package IN LISTS FOLDER_PACKAGES)
        pkg_check_modules(${package} REQUIRED IMPORTED_TARGET GLOBAL ${package})
        list(APPEND FOLDER_LIBRARIES PkgConfig::${package})
        list(GET ${package}_LINK_LIBRARIES 0 file)
        list(APPEND library_files ${file})
    endforeach()
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        set(vector_sources ${sources})
        list(FILTER vector_sources INCLUDE REGEX "_avx2\\.c$")
        set(options -mavx2 -mbmi -mbmi2 -mpopcnt)
        if(GRIDPRESS_SANITIZE MATCHES "address")
            # These checks keep vectors out of registers, which makes a kernel five times slower.
            # A stray access is caught without them.
            list(APPEND options -O2 -fno-sanitize=null,alignment,pointer-overflow,object-size
                                -fno-sanitize-address-use-after-scope)
        endif()
        set_source_files_properties(${vector_sources} PROPERTIES COMPILE_OPTIONS "${options}")
    endif()
    add_library(gp_${name} OBJECT ${sources} ${FOLDER_SOURCES})
    gridpress_strict(gp_${name})
    target_link_libraries(gp_${name} PRIVATE ${FOLDER_LIBRARIES})
    gridpress_describe(${name} gp_${name} ${library_files})
    set_property(GLOBAL APPEND PROPERTY GRIDPRESS_OBJECTS $<TARGET_OBJECTS:gp_${name}>)
    set_property(GLOBAL APPEND PROPERTY GRIDPRESS_LIBRARIES ${FOLDER_LIBRARIES})
endfunction()

# Writes `output`, a header that calls ENTRY(name) for each file, less its folder and ending.
function(gridpress_list_names output)
    set(lines "")
    foreach(file IN LISTS ARGN)
        get_filename_component(name ${file} NAME_WE)
        string(APPEND lines "ENTRY(${name})\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} CONTENT "${lines}")
endfunction()
