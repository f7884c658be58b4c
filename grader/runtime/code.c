/* What our own code calls from within a program: that of a case (grader/lang/driver.py), or the check of a loop. */
#include "host.h"

#include <stdarg.h>

/* Stands in for a function that is missing, or for code that does not compile. */
EXPORT void grade_gap(unsigned number) {
    if (request.screens) abort();
    fflush(stdout);
    tally->gap = number;
    _exit(0);
}

/* What the code prints by itself are results, and so are noted apart from what the student's functions print. */
EXPORT int grade_printf(const char *format, ...) {
    va_list values, again;
    va_start(values, format);
    va_copy(again, values);
    int size = vprintf(format, values);
    size_t used = tally->code_size;
    static int is_full;
    is_full |= size > 0 && used + size >= MOST_CODE_TEXT;
    if (size > 0 && !is_full && !request.screens) {
        vsnprintf(tally->code_text + used, size + 1, format, again);
        tally->code_size += size + 1;
    }
    va_end(again);
    va_end(values);
    return size;
}

EXPORT int grade_puts(const char *text) { return grade_printf("%s\n", text); }
EXPORT int grade_putchar(int character) { return grade_printf("%c", character) < 0 ? EOF : (unsigned char)character; }

/* A loop that grader/lang/loops.py checks begins a round. Its values are kept anew whenever the count of rounds has
   doubled, so any cycle is found. A loop that prints is first given the time to print too much, the better finding. */
EXPORT void grade_round(long double *memory, int prints, int reads, int count, ...) {
    enum { ROUNDS_TO_FLOOD = 1 << 19 };
    long double *rounds = memory, *kept_at = memory + 1, *kept = memory + 2;
    if (reads && !feof(stdin)) return;
    *rounds += 1;
    if (prints && *rounds < ROUNDS_TO_FLOOD) return;
    int is_as_before = *kept_at > 0, keeps_anew = *rounds >= 2 * *kept_at;
    va_list values;
    va_start(values, count);
    for (int i = 0; i < count; i++) {
        long double value = va_arg(values, long double);
        is_as_before &= value == kept[i] && !__builtin_signbit(value) == !__builtin_signbit(kept[i]);
        if (keeps_anew) kept[i] = value;
    }
    va_end(values);
    if (keeps_anew) *kept_at = *rounds;
    if (is_as_before) {
        tally->never_ends = 1;
        _exit(0);
    }
}
