/* What our own code calls from within a program: that of a case (grader/lang/driver.py), or of a watched loop. */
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

/* A loop that grader/lang/loops.py watches begins a round. `kept` has its count of rounds, the round at which its
   values were last kept, and those values. They are kept anew whenever the count has doubled, so any cycle is found.
   A loop that prints is first given the time to print too much, which is the better finding. */
EXPORT void grade_round(long double *kept, int prints, int reads, int count, ...) {
    if ((reads && !feof(stdin)) || ++kept[0] < (prints ? 1 << 19 : 1)) return;
    int is_as_before = kept[1] > 0, keeps_anew = kept[0] >= 2 * kept[1];
    va_list values;
    va_start(values, count);
    for (long double *earlier = kept + 2; count--; earlier++) {
        long double value = va_arg(values, long double);
        is_as_before &= value == *earlier;
        if (keeps_anew) *earlier = value;
    }
    va_end(values);
    if (keeps_anew) kept[1] = kept[0];
    if (is_as_before) {
        tally->never_ends = 1;
        _exit(0);
    }
}
