/* Miller and Rabin's test, which the first twelve primes make exact for 64 bits. */
#include "layout/primes.h"

static bool passes_for_base(int64_t number, int64_t base) {
    int64_t odd = number - 1;
    while (odd % 2 == 0) odd /= 2;
    wide power = 1;
    wide square = base;
    for (int64_t bits = odd; bits > 0; bits /= 2) {
        if (bits % 2) power = power * square % number;
        square = square * square % number;
    }
    if (power == 1) return true;
    for (int64_t exponent = odd; exponent < number - 1; exponent *= 2) {
        if (power == number - 1) return true;
        power = power * power % number;
    }
    return false;
}

bool is_prime(int64_t number) {
    static const int64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (number < 2) return false;
    for (size_t i = 0; i < FFWD_COUNT(bases); i++)
        if (number % bases[i] == 0) return number == bases[i];
    for (size_t i = 0; i < FFWD_COUNT(bases); i++)
        if (!passes_for_base(number, bases[i])) return false;
    return true;
}

int64_t prime_near(int64_t value, int64_t least, int64_t most) {
    for (int64_t below = value; below >= FFWD_MAX(least, 2); below--)
        if (is_prime(below)) return below;
    for (wide above = FFWD_MAX(value, 2); above <= most; above++)
        if (is_prime((int64_t)above)) return (int64_t)above;
    return value;
}
