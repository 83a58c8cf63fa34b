/* What gridpress wants of the system beyond POSIX.1-2008's files, threads and clocks. CMake's
 * GRIDPRESS_OS chooses who defines it: os_linux.c or os_posix.c, each with os_unix.c, or the folder
 * os_windows/. Failures return -1, NULL or false, and set errno. */
#ifndef GP_BASE_OS_H
#define GP_BASE_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What differs in the paths that users type, and in what messages tell them to do. */
extern const struct gp_os_customs {
    const char *separators;   /* between the parts of a path; '/' is always one */
    const char *end_of_input; /* the key for it */
    const char *how_to_reload;
    const char *how_to_get_svg;
    const char *how_to_get_profile;
} gp_os_customs;

/* The length of the "/", "C:/" or "//server/share/" that starts a path; 0 if it is relative. */
size_t gp_os_root_length(const char *path);

/* Where this user keeps their work, and where programs keep data. The caller frees them. */
char *gp_os_documents_folder(void);
char *gp_os_data_folder(void);

/* The name of the service that copies this absolute path between computers, or NULL. */
const char *gp_os_synced_by(const char *path);

/* Fails with EBUSY if another program has the file open, where that prevents replacing it. */
bool gp_os_can_replace(const char *path);

/* Opens a file on the folder's disk that has no name, and so vanishes however the process ends. */
int gp_os_open_nameless(const char *folder);

/* Gives such a file a name that is not taken, where gp_os_can_name() says that the system can, and
 * can hold that many open. */
bool gp_os_can_name(size_t count);
bool gp_os_name(int descriptor, const char *path);

/* Writes out what is pending for the open file's disk; given -1, for every disk. */
void gp_os_sync_disk(int descriptor);

/* Locks the whole file until it is closed, or fails at once: with EAGAIN if another has the lock.
 * The holder must not open the file a second time, as closing that may give up the lock. */
bool gp_os_lock(int descriptor);
bool gp_os_is_locked(int descriptor);

/* The same for a folder. Returns the descriptor to close. */
int gp_os_lock_folder(const char *folder);

/* Removes any file that the lock needed in the folder, which its holder does just before closing.
 * Returns the descriptor, or -1 if it had to close it. */
int gp_os_tidy_folder_lock(const char *folder, int descriptor);

/* For main(): readies the standard streams, and makes a failed write an error and not a death. */
void gp_os_prepare_process(void);

/* From here on the first Ctrl-C, or request to end, is only noted. */
void gp_os_catch_interrupts(void);
bool gp_os_was_interrupted(void);

/* If one was noted, ends the process as it would have. */
void gp_os_pass_on_interrupt(void);

/* Between these, whatever would end the process waits. */
void gp_os_hold_interrupts(void);
void gp_os_release_interrupts(void);

/* From here on gp_os_customs.how_to_reload is noted. Each makes the question true once. */
void gp_os_catch_reloads(void);
bool gp_os_wants_reload(void);

/* Lowers this thread's priority, or else the process's, to that niceness, from 1 to 19. */
void gp_os_be_nice(int niceness);

/* Gives this thread the C locale. To leave it, pass on what entering returned. */
void *gp_os_enter_c_locale(void);
void gp_os_leave_c_locale(void *before);

/* A socket that listens on 127.0.0.1. A port of 0 is replaced by any that is free. */
intptr_t gp_os_listen(int *port);

/* A function of a library such as "cairo", which is loaded for good the first time. NULL if either
 * is missing. Cast it to its real type. */
typedef void (*gp_os_call)(void);
gp_os_call gp_os_library_call(const char *library, int version, const char *name);

/* Starts the user's browser at the address, and does not wait for it. */
bool gp_os_open_address(const char *address);

bool gp_os_random(void *bytes, size_t length);
long gp_os_core_count(void);    /* of those that this process may use */
int gp_os_terminal_width(void); /* of standard error, in columns; 0 if unknown */
bool gp_os_terminal_shows_utf8(void);

#endif
