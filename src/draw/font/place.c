#include "draw/font/place.h"

#include "base/text.h"

#include <string.h>

#define REGULAR 400
#define BOLD 700
#define BOLD_STEP 200 /* bold stays this much heavier than a heavy regular */
#define LIGHTEST 100
#define HEAVIEST 1000

static const struct {
    const char *name;
    int weight;
} weights[] = {
    {"Thin", 100},       {"Extra Light", 200}, {"ExtraLight", 200}, {"Light", 300},
    {"Regular", 400},    {"Medium", 500},      {"Semi Bold", 600},  {"SemiBold", 600},
    {"Extra Bold", 800}, {"ExtraBold", 800},   {"Bold", 700},       {"Black", 900},
};

int gp_face_weight(gp_face face, int regular_weight)
{
    int weight = regular_weight ? regular_weight : REGULAR;
    if (!(face & GP_BOLD))
        return weight;
    weight += BOLD_STEP;
    return weight < BOLD ? BOLD : weight > HEAVIEST ? HEAVIEST : weight;
}

gp_font_place gp_place_of_face(const char *path, int index, gp_face face, int regular_weight)
{
    return (gp_font_place){path, index, gp_face_weight(face, regular_weight), face & GP_ITALIC};
}

char *gp_weight_split(int *weight, const char *name)
{
    for (const char *gap = strpbrk(name, " -"); gap; gap = strpbrk(gap + 1, " -")) {
        int64_t number;
        bool is_weight =
            gp_parse_integer(&number, gap + 1) && number >= LIGHTEST && number <= HEAVIEST;
        *weight = is_weight ? (int)number : 0;
        for (size_t i = 0; i < GP_COUNT_OF(weights); i++)
            if (gp_same_name(gap + 1, weights[i].name))
                *weight = weights[i].weight;
        if (*weight)
            return gp_strndup(name, (size_t)(gap - name));
    }
    *weight = 0;
    return gp_strdup(name);
}

const char *gp_weight_name(int weight)
{
    size_t nearest = 0;
    for (size_t i = 0; i < GP_COUNT_OF(weights); i++)
        if (abs(weights[i].weight - weight) < abs(weights[nearest].weight - weight))
            nearest = i;
    return weights[nearest].name;
}
