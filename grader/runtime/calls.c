/* Required functions: calling them with scripted values of rand, and seeing whether the program uses them. */
#include "host.h"

static char *script;

int scripted_draw(int *value) {
    if (!script || !*script) return 0;
    *value = strtol(script, &script, 10);
    return 1;
}

/* Runs at the program's first draw, when main has set up whatever the functions need, and ends the run.
   A call is written as its address, six arguments, and the values for rand. */
void make_calls(void) {
    static int begun;
    if (begun) return;
    begun = 1;
    for (int i = 0; i < request.call_count; i++) {
        long n[7];
        script = request.calls[i];
        for (size_t k = 0; k < COUNT(n); k++) n[k] = strtol(script, &script, 10);
        int (*function)(long, long, long, long, long, long) = (void *)(module_base + n[0]);
        tally->returned[i] = function(n[1], n[2], n[3], n[4], n[5], n[6]);
        tally->returned_count = i + 1;
    }
    _exit(0);
}

unsigned watched_at(void *address) {
    uintptr_t offset = (uintptr_t)address - module_base;
    for (int i = 0; i < request.watch_count; i++)
        for (const struct span *span = request.watched[i].spans, *end = span + MOST_OVERLOADS; span < end && span->end; span++)
            if (span->start < offset && offset <= span->end) return 1u << i;
    return 0;
}

/* Follows the frame pointers for as long as they return into the program. */
void count_draw(void *innermost) {
    struct frame { struct frame *outer; void *resume; } *frame = innermost;
    unsigned seen = 0;
    for (int depth = 0; depth < 200 && (uintptr_t)frame->resume - module_base <= (uintptr_t)request.code_end; depth++) {
        seen |= watched_at(frame->resume);
        if (frame->outer <= frame || (char *)frame->outer - (char *)frame > 1 << 20) break;
        frame = frame->outer;
    }
    for (int i = 0; i < request.watch_count; i++) tally->through[i] += seen >> i & 1;
}

/* For functions that draw nothing, the checked build reports each block that it enters. A traced one always does. */
EXPORT void __sanitizer_cov_trace_pc(void) {
    unsigned seen = watched_at(__builtin_return_address(0));
    tally->traced = 1;
    if (request.most_steps && module_base) note_block(__builtin_return_address(0));
    if (seen) tally->entered[__builtin_ctz(seen)] = 1;
}
