#include "draw/font/thai.h"

#include "base/os.h"

#include <hb.h>
#include <wchar.h>

typedef void *open_call(const char *path);
typedef int find_call(void *dictionary, const wchar_t *text, int *starts, size_t most);
typedef void close_call(void *dictionary);

static gp_os_call call_named(const char *name)
{
    return gp_os_library_call("thai", 0, name);
}

static void *dictionary_of(gp_thai *thai)
{
    open_call *load = thai->is_tried ? NULL : (open_call *)call_named("th_brk_new");
    thai->is_tried = true;
    if (load)
        thai->dictionary = load(NULL);
    return thai->dictionary;
}

static void find_in_phrase(void *dictionary, gp_runs *runs, size_t first, size_t count)
{
    wchar_t *text = gp_alloc(count + 1, sizeof *text);
    int *starts = gp_alloc(count, sizeof *starts);
    for (size_t i = 0; i < count; i++)
        text[i] = (wchar_t)runs->characters.items[first + i];
    int found = ((find_call *)call_named("th_brk_wc_find_breaks"))(dictionary, text, starts, count);
    for (int i = 0; i < found; i++)
        runs->keys.items[first + (size_t)starts[i]].starts_word = true;
    free(text);
    free(starts);
}

static bool is_thai(const gp_runs *runs, size_t index)
{
    return index < runs->keys.count && runs->keys.items[index].script == HB_SCRIPT_THAI &&
           gp_script_of(runs->characters.items[index]);
}

void gp_thai_find_words(gp_thai *thai, gp_runs *runs)
{
    for (size_t first = 0, end; first < runs->keys.count; first = end + 1) {
        for (end = first; is_thai(runs, end);)
            end++;
        if (end > first && dictionary_of(thai))
            find_in_phrase(thai->dictionary, runs, first, end - first);
    }
}

void gp_thai_free(gp_thai *thai)
{
    if (thai->dictionary)
        ((close_call *)call_named("th_brk_delete"))(thai->dictionary);
}
