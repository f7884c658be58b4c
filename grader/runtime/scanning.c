/* Notes each scanf of the program that falls short the first time that it runs. One that has worked before is most
   likely a loop's way to find the end of the input. This only serves to explain a fault that is found otherwise.
   The ways in which any call fell short are noted too: they tell a varied input that the model cannot read. */
#include "host.h"

#ifdef __GLIBC__
#include <stdarg.h>

/* How many values a format stores and counts. */
static int values_in(const char *format) {
    int count = 0;
    while (format && (format = strchr(format, '%'))) {
        int is_skipped = *++format == '*';
        format += strspn(format, "*0123456789$'hlLjztqm");
        if (!*format) break;
        count += !is_skipped && *format != '%' && *format != 'n';
        if (*format != '[') {
            format++;
            continue;
        }
        format += format[1] == '^' ? 2 : 1;
        format = *format ? strchr(format + 1, ']') : NULL; /* the first character of a set may be ] */
    }
    return count;
}

static int is_first_call(uintptr_t at) {
    static uintptr_t seen[64];
    for (size_t i = 0; i < COUNT(seen); i++) {
        if (seen[i] == at) return 0;
        if (seen[i]) continue;
        seen[i] = at;
        return 1;
    }
    return 0;
}

static void note_scan(uintptr_t at, int stored, int wanted) {
    unsigned count = tally->short_count;
    if (stored >= wanted || count >= MOST_NOTED) return;
    tally->short_scans[count].at = at;
    tally->short_scans[count].stored = stored;
    tally->short_scans[count].wanted = wanted;
    tally->short_count++;
}

/* No fewer than `values_in`, and far quicker, since it calls nothing that the sanitizer watches. */
static int percent_signs_in(const char *format) {
    int count = 0;
    while (format && *format) count += *format++ == '%';
    return count;
}

static void note_misread(int stored, const char *format) {
    if (!module_base || stored >= percent_signs_in(format)) return;
    if (stored < values_in(format)) tally->misreads |= stored == EOF ? FOUND_THE_END : FOUND_OTHER_TEXT;
}

/* These are glibc's names for vscanf and vfscanf. AddressSanitizer checks them as it would scanf and fscanf. */
int __isoc99_vscanf(const char *format, va_list places), __isoc99_vfscanf(FILE *file, const char *format, va_list places);

EXPORT int __isoc99_scanf(const char *format, ...) {
    va_list places;
    va_start(places, format);
    int stored = __isoc99_vscanf(format, places);
    va_end(places);
    uintptr_t at = (uintptr_t)__builtin_return_address(0) - module_base;
    note_misread(stored, format);
    if (module_base && is_first_call(at)) note_scan(at, stored, values_in(format));
    return stored;
}

EXPORT int __isoc99_fscanf(FILE *file, const char *format, ...) {
    va_list places;
    va_start(places, format);
    int stored = __isoc99_vfscanf(file, format, places);
    va_end(places);
    note_misread(stored, format);
    return stored;
}

/* Since glibc 2.38, C23 and _GNU_SOURCE call these. They differ only in that %i takes 0b101, which is given up. */
EXPORT int __isoc23_scanf(const char *format, ...) __attribute__((alias("__isoc99_scanf")));
EXPORT int __isoc23_fscanf(FILE *file, const char *format, ...) __attribute__((alias("__isoc99_fscanf")));
#endif
