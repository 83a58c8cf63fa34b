/* POSIX's, without flags or character classes. */
#ifndef GP_BASE_OS_WINDOWS_FNMATCH_H
#define GP_BASE_OS_WINDOWS_FNMATCH_H

int fnmatch(const char *pattern, const char *text, int no_flags);

#endif
