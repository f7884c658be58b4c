/* What screening.c and surroundings.c share. They need a C library whose standard streams can be replaced. */
#pragma once
#include "host.h"

#if defined(__GLIBC__) || defined(__APPLE__)
#define CAN_SCREEN
#endif

struct text { char *bytes; size_t size; };
struct texts { struct text *items; int count; };

struct input {
    long clock, most_steps, most_bytes;
    int is_piped, hides_errors;
    int (*start)(int, char **, char **); /* main, or the code of the case */
    struct texts args, lines; /* piped input is one line, and an empty line ends the input */
    struct texts files;       /* a name and its text, by turns */
};

enum ending { RUNNING, EXIT, WAITING, CRASH, SPIN, FLOOD };

struct run {
    const struct input *input;
    long steps_left, extra_steps; /* the second are for work that grows with memory; they end no run */
    enum ending ending;
    int status, slot, lines_read;
    int depth; /* how many of the program's functions are under way */
    FILE *notes; /* if set, the slot of each write and read is noted there */
};

extern struct run run;

/* screening.c */
void end_run(enum ending ending, int status) __attribute__((noreturn));

/* surroundings.c */
int open_surroundings(void);
void reset_surroundings(void);
void flush_surroundings(void);
struct texts pieces_of_run(void);
