# What changes in the Check programs when they are built for Windows; see scripts/test-windows.

set(test_main windows/main.c)
list(APPEND support windows/unix.c)
add_executable(bystander windows/bystander.c)
include_directories(windows/include)
add_compile_options("SHELL:-include unix.h")
add_link_options(LINKER:--wrap=_mark_point)
# It spies on fsync() of folders, which Windows does not have.
set(left_out "/base/sync_test\\.c$")
