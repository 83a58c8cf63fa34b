#include "cli/console.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/os.h"
#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LINE_WIDTH = 80,
    TASK_SIZE = 96
};

static const double QUIET_SECONDS = 0.4; /* quick work shows no progress at all */
static const double REDRAW_SECONDS = 0.1;

static int output_fault; /* the errno of the first result that could not be written, or 0 */

static struct {
    char task[TASK_SIZE];
    double started, drawn;
    int64_t done_at_start;
    bool visible;
} progress;

static void flush_results(void)
{
    if (fflush(stdout) != 0 && !output_fault)
        output_fault = errno;
}

void gp_console_clear_progress(void)
{
    if (progress.visible)
        fputs("\r\033[K", stderr);
    progress.visible = false;
}

/* Messages quote users' files, whose bytes must not be able to drive the terminal. */
static void print_line(const char *prefix, const char *text)
{
    gp_buffer line = {0};
    gp_buffer_puts(&line, prefix);
    for (; *text; text++) {
        bool is_control = (unsigned char)*text < ' ' && *text != '\n' && *text != '\t';
        gp_buffer_append(&line, is_control ? "?" : text, 1);
    }
    gp_buffer_putc(&line, '\n');
    gp_console_clear_progress();
    flush_results();
    fputs(gp_buffer_text(&line), stderr);
    gp_buffer_free(&line);
}

void gp_console_note(const char *format, ...)
{
    gp_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    gp_buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    print_line("", gp_buffer_text(&text));
    gp_buffer_free(&text);
}

void gp_console_error(const char *message)
{
    print_line("gridpress: ", message);
}

static void add_duration(gp_buffer *line, double seconds)
{
    if (seconds < 90)
        gp_buffer_printf(line, "%.0f s", seconds < 1 ? 1 : seconds);
    else if (seconds < 90 * 60)
        gp_buffer_printf(line, "%.0f min", seconds / 60);
    else
        gp_buffer_printf(line, "%.1f h", seconds / 3600);
}

static void draw_progress(const char *task, int64_t done, int64_t total, double elapsed)
{
    gp_buffer line = {0};
    gp_buffer_printf(&line, "%s: %" PRId64, task, done);
    if (total > 0)
        gp_buffer_printf(&line, " of %" PRId64, total);
    double rate = (double)(done - progress.done_at_start) / elapsed;
    if (rate <= 0) {
        gp_buffer_puts(&line, " after ");
        add_duration(&line, elapsed);
    } else {
        gp_buffer_printf(&line, rate < 1 ? ", %.1f a minute" : ", %.0f a second",
                         rate < 1 ? rate * 60 : rate);
    }
    if (rate > 0 && total > done) {
        gp_buffer_puts(&line, ", ");
        add_duration(&line, (double)(total - done) / rate);
        gp_buffer_puts(&line, " left");
    }
    int width = gp_os_terminal_width();
    if (width > 1)
        gp_buffer_truncate(&line, (size_t)width - 1);
    flush_results();
    fprintf(stderr, "\r%s\033[K", gp_buffer_text(&line));
    gp_buffer_free(&line);
    progress.visible = true;
}

/* Whether only the remark in brackets, if any, has changed. */
static bool is_same_task(const char *task)
{
    const char *remark = strstr(task, " (");
    size_t length = remark ? (size_t)(remark - task) : strlen(task);
    return strncmp(task, progress.task, length < TASK_SIZE / 2 ? length : TASK_SIZE / 2) == 0;
}

static void on_progress(void *context, const char *task, int64_t done, int64_t total)
{
    (void)context;
    double now = gp_seconds_now();
    if (!is_same_task(task) || done < progress.done_at_start) {
        gp_text_copy(progress.task, sizeof progress.task, task);
        progress.started = now;
        progress.done_at_start = done;
    }
    if (now - progress.started < QUIET_SECONDS || now - progress.drawn < REDRAW_SECONDS)
        return;
    progress.drawn = now;
    if (isatty(STDERR_FILENO))
        draw_progress(task, done, total, now - progress.started);
}

static void on_note(void *context, const char *text)
{
    (void)context;
    print_line("", text);
}

static bool was_interrupted(void *context)
{
    (void)context;
    return gp_os_was_interrupted();
}

const gp_reporter gp_console = {on_note, on_progress, was_interrupted, NULL};

void gp_console_catch_interrupts(void)
{
    gp_os_catch_interrupts();
}

void gp_console_pass_on_interrupt(void)
{
    flush_results();
    gp_os_pass_on_interrupt();
}

bool gp_console_is_terminal(void)
{
    return isatty(STDOUT_FILENO);
}

bool gp_console_has_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return gp_console_is_terminal() && !(no_colour && no_colour[0]) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

static gp_status check_results(gp_error *error)
{
    if (output_fault == EPIPE)
        return GP_FAIL(error, GP_SYSTEM, "%s", "");
    return output_fault ? gp_file_error(error, "standard output", "write", output_fault) : GP_OK;
}

gp_status gp_console_write(const char *text, gp_error *error)
{
    if (progress.visible && gp_console_is_terminal())
        gp_console_clear_progress();
    if (!output_fault && fputs(text, stdout) < 0)
        output_fault = errno;
    return check_results(error);
}

gp_status gp_console_flush(gp_error *error)
{
    flush_results();
    return check_results(error);
}

void gp_add_wrapped(gp_buffer *out, const char *text, size_t indent)
{
    size_t column = indent;
    while (*text) {
        size_t length = strcspn(text, " \n");
        if (column > indent && column + 1 + length > LINE_WIDTH) {
            gp_buffer_printf(out, "\n%*s", (int)indent, "");
            column = indent;
        } else if (column > indent) {
            gp_buffer_putc(out, ' ');
            column++;
        }
        gp_buffer_append(out, text, length);
        column += length;
        text += length;
        if (*text == '\n') {
            gp_buffer_printf(out, "\n%*s", (int)indent, "");
            column = indent;
        }
        text += *text != '\0';
    }
    gp_buffer_putc(out, '\n');
}
