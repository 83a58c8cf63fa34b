#include "draw/path_data.h"

#include <math.h>
#include <string.h>

#define SEPARATORS " ,\t\r\n"
#define DIGITS "0123456789"
#define MOST_ARGUMENTS 7
#define TINY 1e-9

/* The arguments of each command: a coordinate, a plain number, or a flag of one digit. */
static const struct command {
    char letter;
    const char *arguments;
} commands[] = {{'M', "xy"},   {'L', "xy"},   {'H', "x"},  {'V', "y"},       {'C', "xyxyxy"},
                {'S', "xyxy"}, {'Q', "xyxy"}, {'T', "xy"}, {'A', "nnnffxy"}, {'Z', ""}};

typedef struct tracer {
    gp_path *path;
    gp_point at, start;
    gp_point control; /* the last of the curve before, which S and T reflect */
    char last;        /* the command before, as a capital */
} tracer;

static double read_digits(const char **text, double *place)
{
    double value = 0;
    for (*place = 1; **text && strchr(DIGITS, **text); ++*text, *place *= 10)
        value = 10 * value + (**text - '0');
    return value;
}

static double read_sign(const char **text)
{
    double sign = **text == '-' ? -1 : 1;
    *text += **text == '-' || **text == '+';
    return sign;
}

/* Not strtod(), which follows the locale. "1.5.5-2" is three numbers. */
static bool read_number(double *out, const char **text)
{
    double whole_place;
    double place = 1;
    double sign = read_sign(text);
    *out = read_digits(text, &whole_place);
    if (**text == '.') {
        ++*text;
        double fraction = read_digits(text, &place);
        *out += fraction / place;
    }
    bool has_digits = whole_place > 1 || place > 1;
    if (**text == 'e' || **text == 'E') {
        ++*text;
        double direction = read_sign(text);
        *out *= pow(10, direction * read_digits(text, &place));
    }
    *out *= sign;
    return has_digits && fabs(*out) <= GP_LARGEST_PATH_NUMBER;
}

static bool read_arguments(double *out, const char **text, const char *kinds, gp_point origin)
{
    for (; *kinds; kinds++, out++) {
        *text += strspn(*text, SEPARATORS);
        if (*kinds == 'f' && (**text == '0' || **text == '1'))
            *out = *(*text)++ - '0';
        else if (*kinds == 'f' || !read_number(out, text))
            return false;
        *out += *kinds == 'x' ? origin.x : *kinds == 'y' ? origin.y : 0;
    }
    return true;
}

static gp_point on_ellipse(gp_point centre, gp_point radii, double degrees, double angle,
                           double tangent)
{
    gp_point point = {radii.x * (cos(angle) - tangent * sin(angle)),
                      radii.y * (sin(angle) + tangent * cos(angle))};
    return gp_place_point(&(gp_placement){centre.x, centre.y, 1, degrees}, point);
}

/* It is worked out where the ellipse is a unit circle, and drawn a quarter turn at a time. */
static void add_arc(gp_path *path, gp_point from, const double *values, gp_point to)
{
    gp_point radii = {fabs(values[0]), fabs(values[1])};
    const double degrees = values[2];
    const bool is_large = values[3] != 0;
    const bool is_clockwise = values[4] != 0;
    gp_point half = gp_turn_point((gp_point){(from.x - to.x) / 2, (from.y - to.y) / 2}, -degrees);
    if (fmin(radii.x, radii.y) < TINY || hypot(half.x, half.y) < TINY) {
        gp_path_line(path, to.x, to.y);
        return;
    }
    const double growth = fmax(1, hypot(half.x / radii.x, half.y / radii.y));
    radii = (gp_point){radii.x * growth, radii.y * growth};
    half = (gp_point){half.x / radii.x, half.y / radii.y};
    const double reach = hypot(half.x, half.y);
    const double off = sqrt(fmax(0, 1 / (reach * reach) - 1)) * (is_large == is_clockwise ? -1 : 1);
    const gp_point unit = {off * half.y, -off * half.x};
    const gp_point centre =
        gp_place_point(&(gp_placement){(from.x + to.x) / 2, (from.y + to.y) / 2, 1, degrees},
                       (gp_point){unit.x * radii.x, unit.y * radii.y});
    double angle = atan2(half.y - unit.y, half.x - unit.x);
    double sweep = atan2(-half.y - unit.y, -half.x - unit.x) - angle;
    if ((sweep > 0) != is_clockwise)
        sweep += is_clockwise ? 2 * M_PI : -2 * M_PI;
    const int count = (int)fmax(1, ceil(fabs(sweep) / M_PI_2 - TINY));
    const double step = sweep / count;
    const double tangent = 4 * tan(step / 4) / 3;
    for (int i = 0; i < count; i++) {
        gp_path_curve(path, on_ellipse(centre, radii, degrees, angle, tangent),
                      on_ellipse(centre, radii, degrees, angle + step, -tangent),
                      on_ellipse(centre, radii, degrees, angle + step, 0));
        angle += step;
    }
}

static void add_curve(tracer *pen, char letter, const double *values, gp_point end)
{
    const bool is_cubic = letter == 'C' || letter == 'S';
    gp_point first = {values[0], values[1]};
    if (letter == 'S' || letter == 'T')
        first = strchr(is_cubic ? "CS" : "QT", pen->last)
                    ? (gp_point){2 * pen->at.x - pen->control.x, 2 * pen->at.y - pen->control.y}
                    : pen->at;
    const double *second = letter == 'C' ? values + 2 : values;
    pen->control = is_cubic ? (gp_point){second[0], second[1]} : first;
    if (is_cubic)
        gp_path_curve(pen->path, first, pen->control, end);
    else
        gp_path_quadratic(pen->path, first, end);
}

static void trace(tracer *pen, const struct command *command, const double *values)
{
    const char letter = command->letter;
    gp_point end = letter == 'Z' ? pen->start : pen->at;
    for (size_t i = 0; command->arguments[i]; i++) {
        end.x = command->arguments[i] == 'x' ? values[i] : end.x;
        end.y = command->arguments[i] == 'y' ? values[i] : end.y;
    }
    /* A move is made only when something is drawn from it. */
    const bool is_lifted = pen->last == 'M' || pen->last == 'Z';
    if (is_lifted && letter != 'M' && letter != 'Z')
        gp_path_move(pen->path, pen->at.x, pen->at.y);
    if (letter == 'M')
        pen->start = end;
    else if (letter == 'A')
        add_arc(pen->path, pen->at, values, end);
    else if (strchr("CSQT", letter))
        add_curve(pen, letter, values, end);
    else if (letter != 'Z')
        gp_path_line(pen->path, end.x, end.y);
    else if (!is_lifted)
        gp_path_close(pen->path);
    pen->at = end;
    pen->last = letter;
}

static const struct command *find_command(char letter)
{
    for (size_t i = 0; i < GP_COUNT_OF(commands); i++)
        if (letter == commands[i].letter || letter == commands[i].letter - 'A' + 'a')
            return &commands[i];
    return NULL;
}

gp_status gp_path_parse(gp_path *out, const char *data, gp_error *error)
{
    tracer pen = {.path = out};
    const struct command *command = NULL;
    bool is_relative = false;
    while (*(data += strspn(data, SEPARATORS))) {
        const char *place = data;
        if (find_command(*data)) {
            command = find_command(*data);
            is_relative = *data++ != command->letter;
        } else if (pen.last == 'M' || pen.last == 'Z') {
            command = pen.last == 'M' ? find_command('L') : NULL;
        }
        double values[MOST_ARGUMENTS] = {0};
        if (!command || (!pen.last && command->letter != 'M') ||
            !read_arguments(values, &data, command->arguments,
                            is_relative ? pen.at : (gp_point){0}))
            return GP_FAIL(error, GP_INVALID,
                           "this path goes wrong at \"%.20s\"; write it as in SVG, starting with "
                           "M and with no number over %d",
                           place, GP_LARGEST_PATH_NUMBER);
        trace(&pen, command, values);
    }
    return GP_OK;
}
