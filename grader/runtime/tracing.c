/* Hooks of the traced build: which way a run takes, and how near each comparison comes to going the other way. */
#include "host.h"

#include <math.h>
#include <stdarg.h>

/* Both tables are open-addressed. What does not fit is not noted. */
enum { MOST_PROBES = 16 };

void note_block(void *address) {
    static uint32_t previous;
    uint32_t at = (uintptr_t)address - module_base;
    if (++tally->steps > (unsigned long)request.most_steps) _exit(1);
    for (unsigned i = 0; i < MOST_PROBES; i++) {
        struct edge *edge = &tally->edges[(previous * 31 + at + i) % MOST_EDGES];
        if (edge->count && (edge->from != previous || edge->to != at)) continue;
        *edge = (struct edge){previous, at, edge->count + 1};
        break;
    }
    previous = at;
}

void note_comparison(void *address, double left, double right, int is_floating) {
    uint32_t at = (uintptr_t)address - module_base;
    double gap = left - right;
    if (!request.most_steps || !module_base || !isfinite(gap)) return;
    if (is_floating && gap != 0 && fabs(gap) < FLOAT_ERROR * fabs(left)) tally->hangs_on_rounding = 1;
    for (unsigned i = 0; i < MOST_PROBES; i++) {
        struct comparison *seen = &tally->comparisons[(at + i) % MOST_COMPARISONS];
        if (seen->at && seen->at != at) continue;
        seen->at = at;
        if (gap < 0 && (seen->below == 0 || gap > seen->below)) seen->below = gap;
        if (gap > 0 && (seen->above == 0 || gap < seen->above)) seen->above = gap;
        if (gap == 0) seen->tied = 1;
        if (gap == 0 && is_floating) seen->floating_tie = left;
        break;
    }
}

/* The judge forgives a float's error where that is more than the last digit, and from the sixth decimal on. */
EXPORT void grade_note_rounding(double value, int decimals) {
    char low[400], high[400];
    if (decimals >= 6 || !(FLOAT_ERROR * fabs(value) < pow(10, -decimals))) return;
    snprintf(low, sizeof low, "%.*f", decimals, value * (1 - FLOAT_ERROR));
    snprintf(high, sizeof high, "%.*f", decimals, value * (1 + FLOAT_ERROR));
    if (strcmp(low, high) || (low[0] == '-' && atof(low) == 0)) tally->hangs_on_rounding = 1;
}

/* Takes the arguments as printf does, as far as the format is a plain one. */
static void note_roundings(const char *format, va_list arguments) {
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 1, '%')) {
        int decimals = 6;
        at += 1 + strspn(at + 1, "-+ #'0123456789");
        if (*at == '*') va_arg(arguments, int), at++;
        if (at[0] == '.' && at[1] == '*') decimals = va_arg(arguments, int), at += 2;
        else if (*at == '.') decimals = strtol(at + 1, (char **)&at, 10);
        at += strspn(at, "hlzjt");
        if (*at == '%') continue;
        if (!*at || !strchr("diouxXcspfFeEgG", *at)) return;
        if (strchr("fF", *at)) grade_note_rounding(va_arg(arguments, double), decimals < 0 ? 6 : decimals);
        else if (strchr("eEgG", *at)) va_arg(arguments, double);
        else va_arg(arguments, void *);  /* each whole number takes as much room as a pointer */
    }
}

/* The traced build has this name in place of printf. */
EXPORT int grade_traced_printf(const char *format, ...) {
    va_list arguments, copy;
    va_start(arguments, format);
    va_copy(copy, arguments);
    note_roundings(format, copy);
    int printed = vprintf(format, arguments);
    va_end(copy);
    va_end(arguments);
    return printed;
}

#ifndef __APPLE__
/* C++ undoes such a macro, and the linker gives it this name. */
EXPORT int __wrap_printf(const char *format, ...) __attribute__((alias("grade_traced_printf")));
#endif

void report_trace(FILE *out) {
    if (!request.most_steps) return;
    fprintf(out, "trace %lu %u\n", tally->steps, tally->hangs_on_rounding);
    for (const struct edge *edge = tally->edges; edge < tally->edges + MOST_EDGES; edge++)
        if (edge->count) fprintf(out, "edge %u %u %u\n", edge->from, edge->to, edge->count);
    for (const struct comparison *seen = tally->comparisons; seen < tally->comparisons + MOST_COMPARISONS; seen++)
        if (seen->at)
            fprintf(out, "compared %u %u %.17g %.17g %.17g\n", seen->at, seen->tied, seen->below, seen->above,
                    seen->floating_tie);
}
