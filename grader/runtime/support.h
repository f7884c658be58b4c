/* What a host and the support library of a language have of each other. */
#pragma once
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

enum { FOUND_THE_END = 1, FOUND_OTHER_TEXT = 2 };

/* The library has one of these, by the name grade_support. */
struct support {
    void (*begin_case)(int is_traced, int has_other_stdin);
    void (*begin_screened_run)(void);
    int (*misreads)(void); /* how reading has fallen short, if it has and that still stands */
};

int grade_begin_alarm(void);
void grade_note_rounding(double value, int decimals);
int grade_step(void);
void grade_note_reading(void);
void *grade_malloc(size_t size);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
