/* Stands in for libFuzzer in an ordinary build: runs a fuzz target once on each file named. */
#include "base/file.h"
#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A target may define this, to say whether a corpus of several files went everywhere it should. */
__attribute__((weak)) bool corpus_was_thorough(void);

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        gp_error error;
        gp_buffer input = {0};
        if (gp_file_read(&input, argv[i], SIZE_MAX, &error) != GP_OK) {
            fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
        /* A copy with no NUL after it, so that a sanitizer sees any read past the end. */
        uint8_t *exact = memcpy(gp_alloc(input.length, 1), gp_buffer_text(&input), input.length);
        fprintf(stderr, "%s\n", argv[i]);
        LLVMFuzzerTestOneInput(exact, input.length);
        free(exact);
        gp_buffer_free(&input);
    }
    if (argc > 2 && corpus_was_thorough && !corpus_was_thorough())
        return EXIT_FAILURE;
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
