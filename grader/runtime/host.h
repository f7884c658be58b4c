/* The host runs students' programs. It is ours and holds none of their code: for each case it forks,
   and the child confines itself and only then loads the program, which was built as a shared object.
   Whatever is marked EXPORT stands in for the C library's function of that name, unless the program
   defines its own. The program's names can never replace ours. */
#pragma once
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "confine.h"
#include "support.h"

#define EXPORT __attribute__((visibility("default")))

enum { MOST_WATCHED = 32, MOST_OVERLOADS = 8, MOST_CALLS = 3200, MOST_NOTED = 8, MOST_ARGS = 102 };
enum { MOST_CODE_TEXT = 32768, MOST_FRAMES = 4 };
enum { MOST_EDGES = 2039, MOST_COMPARISONS = 509 };
enum { MOST_DESCRIPTORS = 1024 };

enum buffering { BY_LINE, BY_BLOCK, UNBUFFERED };

/* How far a few steps in float stray from the same in double, as a part of the value. */
#define FLOAT_ERROR 3e-7

struct request {
    char *module, *entry, *level, *scratch, *args[MOST_ARGS], *calls[MOST_CALLS];
    int arg_count, call_count, watch_count, calls_first, may_filter, buffering, screens, clears_heap;
    int makes_temporaries, frees_all, uses_locale;
    long cpu_ms, memory_mb, file_kb, clock, uid, code_end;
    long most_steps; /* 0 unless the run is traced */
    struct { struct span { uintptr_t start, end; } spans[MOST_OVERLOADS]; } watched[MOST_WATCHED];
};

/* Shared with the child, so that it survives a crash. The child can also scribble on it. */
struct tally {
    uintptr_t base;
    unsigned long draws, through[MOST_WATCHED];
    unsigned seeded, seed, seedings, misreads, traced, entered[MOST_WATCHED];
    unsigned unset_count, refused_count, returned_count, short_count;
    struct { uintptr_t at; int sure; } unset[MOST_NOTED];
    struct { uintptr_t at; int stored, wanted; } short_scans[MOST_NOTED];
    struct { char what[16], detail[120]; } refused[MOST_NOTED];
    struct leak { uintptr_t frames[MOST_FRAMES]; unsigned long blocks, bytes; } leaks[MOST_NOTED];
    unsigned sought_leaks, leak_count, depths[MOST_WATCHED], files_opened, gap, never_ends;
    uintptr_t failed_opening, left_open_at;
    unsigned left_open;
    char missing[120]; /* the first file that it sought in its folder and did not find */
    unsigned code_size;
    char code_text[MOST_CODE_TEXT]; /* each piece that a case's own code printed, and a zero byte */
    char load_error[240];
    int returned[MOST_CALLS];
    unsigned long steps;
    unsigned hangs_on_rounding;
    struct edge { uint32_t from, to, count; } edges[MOST_EDGES];
    struct comparison { uint32_t at, tied; double below, above, floating_tie; } comparisons[MOST_COMPARISONS];
};

extern struct request request;
extern struct tally *tally;
extern void *module_handle;
extern uintptr_t module_base; /* 0 until the program is loaded */
extern int in_child, terminal, alarm_raised;
extern const struct support *support; /* NULL unless the program's language has one */

/* child.c */
void run_child(int control, const int standard[3]) __attribute__((noreturn));
void note_refusal(const char *what, const char *detail);

/* terminal.c */
void announce(char event);
void await_input(int descriptor);
void stall(void) __attribute__((noreturn));
int announce_stdio_reads(void);

/* traps.c */
int install_traps(int module);

/* opening.c */
int prepare_temporaries(void);
void note_opening(const char *path, int flags, long result);
void count_open_files(void);

/* locale.c */
void prepare_locale(void);

/* alarms.c */
int silence_sanitizer(void);

/* calls.c */
void make_calls(void);
int scripted_draw(int *value);
void count_draw(void *frame);
unsigned watched_at(void *address);

/* leaks.c */
void prepare_allocator(void);
void watch_for_leaks(void *outermost_frame);
void note_return_of_main(void);
void find_leaks(void);

/* tracing.c */
void note_block(void *address);
void note_comparison(void *address, double left, double right, int is_floating);
void report_trace(FILE *out);

/* screening.c */
void screen(void) __attribute__((noreturn));

/* random.c */
void forget_seed(void);
void fill_with_noise(void *buffer, size_t size);

/* clock.c */
void start_clock(void);
