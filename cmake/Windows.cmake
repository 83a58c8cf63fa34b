# The toolchain file that builds for Windows with Debian's MinGW; see scripts/package-windows.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(GRIDPRESS_OS windows CACHE STRING "")
set(GRIDPRESS_PRESS_PROFILE C:/Windows/System32/spool/drivers/color/RSWOP.icm CACHE STRING "")

# The ready-built libraries use the Universal C Runtime, and must share errno with us. Debian's
# compiler links an older one unless its specs say otherwise.
execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpspecs OUTPUT_VARIABLE specs)
string(REPLACE -lmsvcrt -lucrt specs "${specs}")
file(WRITE ${CMAKE_BINARY_DIR}/ucrt.specs "${specs}")

# GCC does not align the stack for AVX here, so its vector moves must not depend on that.
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
string(JOIN " " CMAKE_C_FLAGS_INIT "@\"${root}/cmake/windows.flags\""
       "-I\"${root}/src/base/os_windows/include\"" -Wa,-muse-unaligned-vector-move)

# binmode.o leaves line ends alone, and CRT_glob.o expands *.txt, which Windows' shells do not.
# The stack is the size of Linux's. The thread library knows setjmp() by the older runtime's name.
string(JOIN " " CMAKE_EXE_LINKER_FLAGS_INIT "-specs=\"${CMAKE_BINARY_DIR}/ucrt.specs\"" -static
       -l:binmode.o -l:CRT_glob.o -Wl,--stack,8388608
       -Wl,--undefined,__intrinsic_setjmp,--defsym,_setjmp=__intrinsic_setjmp)
