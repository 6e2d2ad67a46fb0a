/* Collects the numbers in a problem's texts. A bug often hides at one that its source or its
 * statement names. */
#include "layout/arithmetic.h"
#include "tools/stress/plan.h"

#include <ctype.h>
#include <stdlib.h>

/* Every family tries the small ones anyway. */
enum { LEAST_QUOTE = 6, MOST_QUOTES = 64, MOST_BYTES_READ = 1 << 20 };

/* Such as 200'000, 0x3f3f or 2e5. False if it is too large, or not whole. */
static bool read_literal(const char **at, wide *value) {
    char digits[40] = "";
    size_t length = 0;
    for (; isalnum((unsigned char)**at) || (**at && strchr("'_.", **at)); ++*at)
        if (**at != '\'' && **at != '_' && length + 1 < sizeof digits) digits[length++] = **at;
    char *end_as_whole;
    char *end_as_real;
    long long whole = strtoll(digits, &end_as_whole, string_starts(digits, "0x") ? 16 : 10);
    double real = strtod(digits, &end_as_real);
    if (real > 9e18) return false;
    *value = end_as_real > end_as_whole ? (int64_t)real : whole;
    return end_as_real <= end_as_whole || real == (double)(int64_t)real;
}

/* Also 1 << 20, 2**31, 10^{9} and 1e9 + 7. */
static bool read_quote(const char **at, wide *value) {
    if (!read_literal(at, value)) return false;
    const char *sign = *at + strspn(*at, " ");
    const char *operand = sign + strspn(sign, "<*^+{ ");
    wide right;
    if (operand == sign || !isdigit((unsigned char)*operand)) return true;
    bool is_power = *sign == '^' || string_starts(sign, "**");
    bool is_shift = string_starts(sign, "<<");
    bool is_sum = *sign == '+' && *value > LEAST_QUOTE;
    if (!is_power && !is_shift && !is_sum) return true;
    *at = operand;
    if (!read_literal(at, &right) || (!is_sum && right > 62)) return false;
    if (is_shift) return !operate(OP_MULTIPLY, *value, (wide)1 << right, value);
    return !operate(is_power ? OP_POWER : OP_ADD, *value, right, value);
}

static bool is_known(const struct column *quotes, int64_t value) {
    for (size_t i = 0; i < quotes->count; i++)
        if (quotes->value[i] == value) return true;
    return false;
}

static bool add_quotes_in(struct column *quotes, const char *text) {
    for (const char *at = text;
         at && *at && at - text < MOST_BYTES_READ && quotes->count < MOST_QUOTES;) {
        bool is_inside_name = at > text && (isalpha((unsigned char)at[-1]) || at[-1] == '_');
        wide value;
        if (!isdigit((unsigned char)*at)) {
            at++;
        } else if (read_quote(&at, &value) && !is_inside_name) {
            bool is_of_use = value >= LEAST_QUOTE && value <= INT64_MAX;
            if (is_of_use && !is_known(quotes, (int64_t)value) &&
                !column_push(quotes, (int64_t)value))
                return false;
        }
    }
    return true;
}

/* A file that cannot be read has no numbers to offer, which is no fault. */
static bool add_quotes_of_file(struct column *quotes, struct stored_file file) {
    if (!file.path) return true;
    struct buffer text = {0};
    struct fault unread;
    bool added = !file.store->read(file.path, &text, MOST_BYTES_READ, &unread) ||
                 add_quotes_in(quotes, text.bytes);
    buffer_free(&text);
    return added;
}

bool plan_add_quotes(struct plan *plan, const struct stored_file *sources, size_t count,
                     struct fault *fault) {
    bool added = true;
    for (size_t i = 0; added && i < count; i++)
        added = add_quotes_of_file(&plan->quotes, sources[i]);
    if (added)
        added = add_quotes_of_file(&plan->quotes,
                                   task_file(plan->task, "statement.md", &plan->given.arena));
    for (size_t i = 0; added && i < plan->given.count; i++)
        added = add_quotes_in(&plan->quotes, plan->given.test[i].input.bytes);
    return added || FAULT_NO_MEMORY(fault);
}
