/* Fits the time model in src/logic/effort.c to people's solving times, and cross-validates it.
 *
 *     fit_minutes QUICK DAILY
 *
 * Each line of either file starts with a 9x9 puzzle string and ends with a tab and its players'
 * mean time. Other lines are skipped. QUICK has seconds: it sets the scale, and fits the puzzles
 * that need no pencil marks. DAILY may have any unit, and fits the others. */
#include "base/random.h"
#include "grid/canonical.h"
#include "logic/effort.h"
#include "search/count.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    FOLDS = 10,
    SHUFFLES = 50,
    MOST_SAMPLES = 10000,
    HIGHEST_NOTE_COST = 8,
    STEEPEST_SLOPE = 30,
    LAST_SCANNING_RATING = 15,
};

typedef struct sample {
    gp_labour labour;
    double seconds;
    int rating;
    int fold;
} sample;

typedef struct samples {
    int count;
    sample items[MOST_SAMPLES];
} samples;

static int compare_numbers(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

/* Sorts the values. */
static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_numbers);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

/* From the middle, so that the ranks add up to nothing. Ties share one. */
static void rank(double *ranks, const double *values, int count)
{
    static double sorted[MOST_SAMPLES];
    memcpy(sorted, values, (size_t)count * sizeof *values);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_numbers);
    for (int i = 0; i < count; i++) {
        const double *low =
            bsearch(&values[i], sorted, (size_t)count, sizeof *sorted, compare_numbers);
        const double *high = low;
        while (low > sorted && low[-1] == *low)
            low--;
        while (high < sorted + count - 1 && high[1] == *high)
            high++;
        ranks[i] = (double)((low - sorted) + (high - sorted) - (count - 1)) / 2;
    }
}

static double spearman(const double *first, const double *second, int count)
{
    static double xs[MOST_SAMPLES];
    static double ys[MOST_SAMPLES];
    rank(xs, first, count);
    rank(ys, second, count);
    double xx = 0;
    double yy = 0;
    double xy = 0;
    for (int i = 0; i < count; i++) {
        xx += xs[i] * xs[i];
        yy += ys[i] * ys[i];
        xy += xs[i] * ys[i];
    }
    return xy / sqrt(xx * yy);
}

static double predict(const gp_time_model *model, const sample *puzzle, int rating)
{
    return 6.0 * gp_minute_tenths(model, &puzzle->labour, rating);
}

/* The cost of notes changes only the order of the puzzles, so it is chosen by rank. */
static void fit_note_cost(gp_time_model *model, const samples *training)
{
    static double efforts[MOST_SAMPLES];
    static double times[MOST_SAMPLES];
    double best = -1;
    for (int cost = 0; cost <= HIGHEST_NOTE_COST; cost++) {
        gp_time_model trial = {.note_cost = cost};
        for (int i = 0; i < training->count; i++) {
            efforts[i] = gp_effort(&trial, &training->items[i].labour);
            times[i] = training->items[i].seconds;
        }
        double correlation = spearman(efforts, times, training->count);
        if (correlation > best) {
            best = correlation;
            model->note_cost = cost;
        }
    }
}

/* Least absolute error in the logarithm, as a few of the means include games left running. */
static void fit_line(gp_time_model *model, const samples *training)
{
    static double offsets[MOST_SAMPLES];
    double best = INFINITY;
    gp_time_model trial = *model;
    for (trial.seconds_per_root = 1; trial.seconds_per_root <= STEEPEST_SLOPE;
         trial.seconds_per_root++) {
        for (int i = 0; i < training->count; i++) {
            const sample *puzzle = &training->items[i];
            offsets[i] =
                puzzle->seconds - trial.seconds_per_root * sqrt(gp_effort(&trial, &puzzle->labour));
        }
        trial.base_seconds = (int)lround(median(offsets, training->count));
        double error = 0;
        for (const sample *puzzle = training->items; puzzle < training->items + training->count;
             puzzle++)
            error += fabs(log(predict(&trial, puzzle, GP_RATED_LAST_UNMARKED) / puzzle->seconds));
        if (error < best) {
            best = error;
            *model = trial;
        }
    }
}

/* Changes the line, which is fitted as if no puzzle needed marks. */
static void fit_quick(gp_time_model *model, const samples *training)
{
    fit_note_cost(model, training);
    fit_line(model, training);
}

/* The seconds in a unit of these times, by the hardest puzzles that the line covers. */
static double seconds_per_unit(const gp_time_model *model, const samples *all)
{
    static double ratios[MOST_SAMPLES];
    int count = 0;
    for (const sample *puzzle = all->items; puzzle < all->items + all->count; puzzle++) {
        if (puzzle->rating > LAST_SCANNING_RATING && puzzle->rating <= GP_RATED_LAST_UNMARKED)
            ratios[count++] = predict(model, puzzle, puzzle->rating) / puzzle->seconds;
    }
    return count ? median(ratios, count) : 1;
}

/* Changes the chores' costs, by least squares. Longer times vary more, so they weigh less. */
static void fit_daily(gp_time_model *model, const samples *training)
{
    double scale = 1000 * seconds_per_unit(model, training);
    double rows[GP_CHORE_COUNT][GP_CHORE_COUNT + 1] = {0};
    for (const sample *puzzle = training->items; puzzle < training->items + training->count;
         puzzle++) {
        int chores[GP_CHORE_COUNT];
        gp_list_chores(chores, &puzzle->labour, puzzle->rating);
        for (int i = 0; puzzle->rating > GP_RATED_LAST_UNMARKED && i < GP_CHORE_COUNT; i++) {
            for (int j = 0; j < GP_CHORE_COUNT; j++)
                rows[i][j] += chores[i] * (chores[j] / puzzle->seconds);
            rows[i][GP_CHORE_COUNT] += chores[i] * scale;
        }
    }
    for (int pivot = 0; pivot < GP_CHORE_COUNT; pivot++) {
        for (int i = 0; i < GP_CHORE_COUNT; i++) {
            double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
            for (int j = 0; j <= GP_CHORE_COUNT; j++)
                rows[i][j] -= factor * rows[pivot][j];
        }
    }
    for (int i = 0; i < GP_CHORE_COUNT; i++)
        model->chore_milliseconds[i] = (int)lround(rows[i][GP_CHORE_COUNT] / rows[i][i]);
}

typedef void fitter(gp_time_model *model, const samples *training);

static gp_time_model fit_without(gp_time_model model, fitter *fit, const samples *all, int fold)
{
    static samples training;
    training.count = 0;
    for (int i = 0; i < all->count; i++) {
        if (all->items[i].fold != fold)
            training.items[training.count++] = all->items[i];
    }
    fit(&model, &training);
    return model;
}

typedef struct agreement {
    int count;
    double spearman, error, estimate, time; /* the last three are medians */
} agreement;

/* Adds one shuffle's share to the means for the puzzles whose rating is in the band.
 * Returns its own correlation. */
static double add_agreement(agreement *mean, const samples *all, const double *predicted,
                            const int band[2])
{
    static double estimates[MOST_SAMPLES];
    static double times[MOST_SAMPLES];
    static double errors[MOST_SAMPLES];
    int count = 0;
    for (int i = 0; i < all->count; i++) {
        if (all->items[i].rating < band[0] || all->items[i].rating > band[1])
            continue;
        estimates[count] = predicted[i];
        times[count] = all->items[i].seconds;
        errors[count] = fabs(estimates[count] / times[count] - 1);
        count++;
    }
    if (count < 2)
        return 0;
    double correlation = spearman(estimates, times, count);
    mean->count = count;
    mean->spearman += correlation / SHUFFLES;
    mean->error += median(errors, count) / SHUFFLES;
    mean->estimate += median(estimates, count) / SHUFFLES;
    mean->time += median(times, count) / SHUFFLES;
    return correlation;
}

/* Deals the puzzles into folds afresh, and predicts each fold by a fit to the others. */
static void predict_unseen(double *predicted, samples *all, const gp_time_model *start, fitter *fit,
                           gp_random *random)
{
    for (int i = 0; i < all->count; i++) {
        int other = gp_random_below(random, i + 1);
        all->items[i].fold = all->items[other].fold;
        all->items[other].fold = i % FOLDS;
    }
    for (int fold = 0; fold < FOLDS; fold++) {
        gp_time_model model = fit_without(*start, fit, all, fold);
        for (int i = 0; i < all->count; i++) {
            if (all->items[i].fold == fold)
                predicted[i] = predict(&model, &all->items[i], all->items[i].rating);
        }
    }
}

/* What `fit` leaves alone in the model must come from other puzzles than these. */
static void cross_validate(samples *all, const gp_time_model *model, fitter *fit)
{
    static const int bands[][2] = {{10, 120}, {10, 12}, {13, 15}, {16, 25},
                                   {26, 120}, {26, 40}, {41, 62}, {63, 120}};
    static double predicted[MOST_SAMPLES];
    agreement means[GP_COUNT_OF(bands)] = {0};
    double lowest = 1;
    gp_random random = {0};
    for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
        predict_unseen(predicted, all, model, fit, &random);
        lowest = fmin(lowest, add_agreement(&means[0], all, predicted, bands[0]));
        for (size_t i = 1; i < GP_COUNT_OF(bands); i++)
            add_agreement(&means[i], all, predicted, bands[i]);
    }
    printf("Means over %d shuffles of %d folds, by rating:\n", SHUFFLES, FOLDS);
    for (size_t i = 0; i < GP_COUNT_OF(bands); i++) {
        if (means[i].count)
            printf("%.1f-%.1f: %d puzzles, Spearman %.3f, median error %.1f%%, median %.1f minutes "
                   "against %.1f for people\n",
                   bands[i][0] / 10.0, bands[i][1] / 10.0, means[i].count, means[i].spearman,
                   100 * means[i].error, means[i].estimate / 60, means[i].time / 60);
    }
    printf("The worst shuffle has Spearman %.3f.\n", lowest);
}

static bool read_samples(samples *all, const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    for (char line[1024]; all->count < MOST_SAMPLES && fgets(line, sizeof line, file);) {
        char cells[GP_MAX_CELLS + 1];
        sample *next = &all->items[all->count];
        gp_puzzle puzzle = {.rules.size = 9};
        gp_grid solution;
        const char *last = strrchr(line, '\t');
        next->seconds = last ? strtod(last, NULL) : 0;
        if (next->seconds <= 0 || sscanf(line, "%256s", cells) != 1 ||
            !gp_grid_parse(&puzzle.givens, gp_square_lattice(9), cells) ||
            gp_count_solutions(&puzzle, &solution) != 1)
            continue;
        gp_canonical canonical;
        gp_canonicalise(&canonical, &puzzle, &solution);
        gp_rating rating;
        next->labour = gp_measure(&rating, &canonical.puzzle);
        next->rating = rating.tenths;
        all->count++;
    }
    fclose(file);
    if (all->count < FOLDS)
        fprintf(stderr, "%s: fewer than %d timed puzzles\n", path, FOLDS);
    return all->count >= FOLDS;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: fit_minutes QUICK DAILY\n", stderr);
        return 2;
    }
    static samples quick, daily;
    if (!read_samples(&quick, argv[1]) || !read_samples(&daily, argv[2]))
        return 1;
    gp_time_model model = {0};
    fit_quick(&model, &quick);
    fit_daily(&model, &daily);
    printf(".note_cost = %d, .base_seconds = %d, .seconds_per_root = %d, .chore_milliseconds =",
           model.note_cost, model.base_seconds, model.seconds_per_root);
    for (int i = 0; i < GP_CHORE_COUNT; i++)
        printf(" %d", model.chore_milliseconds[i]);
    printf("\n\n%s\n", argv[1]);
    cross_validate(&quick, &model, fit_quick);

    double scale = seconds_per_unit(&model, &daily);
    printf("\n%s, at %.0f seconds to its unit\n", argv[2], scale);
    for (int i = 0; i < daily.count; i++)
        daily.items[i].seconds *= scale;
    cross_validate(&daily, &model, fit_daily);
    return 0;
}
