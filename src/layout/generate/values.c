/* Draws one value in a family's manner. */
#include "layout/generate/draw.h"

/* Within `reach` of the value nearest to zero. */
static int64_t draw_near_zero(struct random *random, int64_t least, int64_t most, wide reach) {
    int64_t centre = simplest_in(least, most);
    return random_between(random, clamp_to(centre - reach, least, most),
                          clamp_to(centre + reach, least, most));
}

static int64_t draw_near_an_end(struct random *random, int64_t least, int64_t most) {
    bool is_one_inside = random_between(random, -3, 1) == 1;
    bool is_low = random_word(random) % 2;
    return clamp_to(is_low ? (wide)least + is_one_inside : (wide)most - is_one_inside, least, most);
}

static int64_t draw_of_any_size(struct random *random, int64_t least, int64_t most) {
    int bits = 1;
    while (((wide)most - least) >> bits) bits++;
    return draw_near_zero(random, least, most, (wide)1 << random_between(random, 0, bits));
}

/* The largest power of 2 or 10, or the largest square, up to a magnitude. */
static wide round_down(wide magnitude, int64_t kind) {
    enum { POWER_OF_TEN, SQUARE };
    wide round = 1;
    if (kind == SQUARE) {
        for (wide bit = (wide)1 << 32; bit > 0; bit /= 2)
            if ((round + bit) * (round + bit) <= magnitude) round += bit;
        return round * round;
    }
    int base = kind == POWER_OF_TEN ? 10 : 2;
    while (round * base <= magnitude) round *= base;
    return round;
}

/* Half are among the largest, because that is where the bugs are. */
static int64_t draw_round(struct random *random, int64_t least, int64_t most) {
    wide near = random_word(random) % 2 ? random_between(random, least, most)
                                        : draw_of_any_size(random, least, most);
    if (random_word(random) % 4 == 0) near = most;
    wide round = round_down(near < 0 ? -near : near, random_between(random, 0, 3));
    if (near < 0) round = -round;
    return clamp_to(round + random_between(random, -1, 1), least, most);
}

/* A lone number takes the favoured quote if it can. In a list, others come between. */
static int64_t draw_quoted(struct drawing *drawing, const struct node *field, int64_t least,
                           int64_t most) {
    static const int offset[] = {0, 1, -1};
    struct quotes quotes = drawing->style.quotes;
    struct random *random = &drawing->random;
    size_t round = quotes.turn / quotes.count;
    bool is_favoured = random_word(random) % 2 == 0;
    if (round < FFWD_COUNT(offset) && !field->sequence) is_favoured = true;
    wide value =
        (wide)quotes.value[quotes.turn % quotes.count] + offset[round % FFWD_COUNT(offset)];
    if (!is_favoured || value < least || value > most) {
        value = quotes.value[random_word(random) % quotes.count];
        value += random_between(random, -1, 1);
    }
    if (least < 0 && random_word(random) % 4 == 0) value = -value;
    if (value >= least && value <= most) return (int64_t)value;
    return draw_near_zero(random, least, most, TINY_COUNT);
}

static int64_t draw_in_manner(struct drawing *drawing, const struct node *field, enum values values,
                              int64_t least, int64_t most) {
    enum { FEW = 3 };
    struct random *random = &drawing->random;
    switch (values) {
    case VALUES_SMALL: return draw_near_zero(random, least, most, FFWD_MAX(drawing->size, 2));
    case VALUES_HIGH: return most;
    case VALUES_LOW: return least;
    case VALUES_ENDS: return draw_near_an_end(random, least, most);
    case VALUES_FEW: {
        struct random fixed = {drawing->node[field->id].palette + random_word(random) % FEW, false};
        return random_between(&fixed, least, most);
    }
    case VALUES_OF_ANY_SIZE: return draw_of_any_size(random, least, most);
    case VALUES_ROUND: return draw_round(random, least, most);
    case VALUES_QUOTED: return draw_quoted(drawing, field, least, most);
    default: return random_between(random, least, most);
    }
}

/* Keeps to the field's own manner, but 3 times in 16 it repeats a recent value, or nearly, and once
 * in 16 it takes an end of the range. One random word decides all of that. */
static int64_t draw_mixture(struct drawing *drawing, const struct node *field, enum values values,
                            int64_t least, int64_t most) {
    uint64_t luck = random_word(&drawing->random);
    uint64_t sixteenth = luck % 16;
    wide echo = drawing->recent[luck / 16 % FFWD_COUNT(drawing->recent)];
    if (luck / 64 % 2) echo += (int)(luck / 128 % 5) - 2;
    int64_t value;
    if (sixteenth < 3 && echo >= least && echo <= most)
        value = (int64_t)echo;
    else
        value = draw_in_manner(drawing, field, sixteenth == 3 ? VALUES_ENDS : values, least, most);
    memmove(drawing->recent + 1, drawing->recent, sizeof drawing->recent - sizeof value);
    drawing->recent[0] = value;
    return value;
}

/* A row that broke a rule is drawn with small values, and after that with any. */
int64_t draw_value(struct drawing *drawing, const struct node *field, int64_t least, int64_t most) {
    enum values values = drawing->node[field->id].values;
    if (drawing->retrying > 0) values = VALUES_SMALL;
    if (drawing->retrying > 2) values = VALUES_ANY;
    if (drawing->style.values == VALUES_MIXED)
        return draw_mixture(drawing, field, values, least, most);
    return draw_in_manner(drawing, field, values, least, most);
}
