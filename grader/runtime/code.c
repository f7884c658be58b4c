/* What the code of a case calls. grader/lang/driver.py writes that code into the program. */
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
