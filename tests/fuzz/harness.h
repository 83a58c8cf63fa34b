/* What the fuzz targets share. */
#ifndef TEST_FUZZ_HARNESS_H
#define TEST_FUZZ_HARNESS_H

#include "base/fence.h"
#include "base/memory.h"
#include "config/levels.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define ENSURE(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: %s is false\n", __FILE__, __LINE__, #condition);               \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* An empty folder for one input to work in, fenced as the studio's is. */
typedef struct project {
    char path[FILENAME_MAX];
    int way_back; /* libFuzzer keeps its corpus under the folder that it started in */
} project;

static inline project enter_project(void)
{
    const char *temporary = getenv("TMPDIR");
    project made = {.way_back = open(".", O_RDONLY)};
    snprintf(made.path, sizeof made.path, "%s/gridpress-XXXXXX", temporary ? temporary : "/tmp");
    ENSURE(mkdtemp(made.path) && chdir(made.path) == 0);
    gp_fence_raise(".");
    return made;
}

static inline int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *at)
{
    return remove(path);
}

static inline void leave_project(const project *made)
{
    gp_fence_raise(NULL);
    ENSURE(fchdir(made->way_back) == 0 && close(made->way_back) == 0);
    ENSURE(nftw(made->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0);
}

static inline void put_file(const char *name, const void *bytes, size_t length)
{
    FILE *file = fopen(name, "wb");
    ENSURE(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
}

static inline gp_document *document_of(const char *text)
{
    gp_document *document;
    ENSURE(gp_document_parse(&document, "book.yaml", text, strlen(text), NULL) == GP_OK);
    return document;
}

static inline const gp_levels *usual_levels(void)
{
    static gp_levels levels;
    static bool is_loaded;
    ENSURE(is_loaded || gp_levels_load(&levels, NULL, NULL) == GP_OK);
    is_loaded = true;
    return &levels;
}

/* Ends the text at the first of these characters, and leaves *rest after it. */
static inline char *take_until(char **rest, const char *ends)
{
    char *text = *rest;
    *rest += strcspn(text, ends);
    if (**rest)
        *(*rest)++ = '\0';
    return text;
}

#endif
