/* What gridpress wants of the system beyond POSIX.1-2008. Each system has a file, os_NAME.c, and
 * CMake's GRIDPRESS_OS chooses one. Failures return -1 or false, and set errno. */
#ifndef GP_BASE_OS_H
#define GP_BASE_OS_H

#include <stdbool.h>
#include <stddef.h>

/* Opens a file on the folder's disk that has no name, and so vanishes however the process ends. */
int gp_os_open_nameless(const char *folder);

/* Gives such a file a name that is not taken, where gp_os_can_name() says that the system can. */
bool gp_os_can_name(void);
bool gp_os_name(int descriptor, const char *path);

/* Writes out what is pending for the open file's disk; given -1, for every disk. */
void gp_os_sync_disk(int descriptor);

/* Locks the whole file until it is closed, or fails at once: with EAGAIN if another has the lock.
 * The holder must not open the file a second time, as closing that may give up the lock. */
bool gp_os_lock(int descriptor);
bool gp_os_is_locked(int descriptor);

/* The same for a folder: returns the descriptor to close. If the lock needs a file in the folder,
 * the second removes that, which its holder does just before closing. */
int gp_os_lock_folder(const char *folder);
void gp_os_tidy_folder_lock(const char *folder);

/* A function of a library such as "cairo", which is loaded for good the first time. NULL if either
 * is missing. Cast it to its real type. */
typedef void (*gp_os_call)(void);
gp_os_call gp_os_library_call(const char *library, int version, const char *name);

/* Starts the user's browser at the address, and does not wait for it. */
bool gp_os_open_address(const char *address);

bool gp_os_random(void *bytes, size_t length);
long gp_os_core_count(void);    /* of those that this process may use */
int gp_os_terminal_width(void); /* of standard error, in columns; 0 if unknown */

#endif
