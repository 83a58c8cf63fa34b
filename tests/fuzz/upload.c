/* The first line is an upload's query, and the rest its file. Whatever it is called, it is refused
 * or saved whole in a folder named files. It is then opened as a picture. */
#include "base/file.h"
#include "draw/image.h"
#include "fuzz/studio.h"

static const gp_request *sent;
static int copies;

static int check_file(const char *path, const struct stat *facts, int kind, struct FTW *at)
{
    if (kind != FTW_F)
        return 0;
    copies++;
    ENSURE(strstr(path, "/files/") && path[at->base] != '.');
    gp_buffer saved = {0};
    ENSURE(gp_file_read(&saved, path, sent->body_length, NULL) == GP_OK);
    ENSURE(saved.length == sent->body_length && memcmp(saved.data, sent->body, saved.length) == 0);
    gp_buffer_free(&saved);
    gp_image *image;
    gp_error error;
    if (gp_image_load(&image, path, GP_WHITE, &error) == GP_OK)
        gp_image_free(image);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const project folder = enter_project();
    gp_review review = open_studio();
    gp_buffer input = {0};
    gp_buffer_puts(&input, "/api/upload?");
    gp_buffer_append(&input, bytes, length);
    char *rest = input.data;
    gp_request request = {"POST", take_until(&rest, "\n")};
    request.body = rest;
    request.body_length = input.length - (size_t)(rest - input.data);
    gp_reply reply = ask(&review, request);
    sent = &request;
    copies = 0;
    ENSURE(nftw(".", check_file, 16, FTW_PHYS) == 0 && copies == (reply.code == 200));
    sent = NULL;
    gp_buffer_free(&reply.body);
    gp_buffer_free(&input);
    gp_studio_close(&review);
    leave_project(&folder);
    return 0;
}
