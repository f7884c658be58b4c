/* How deep a recursion goes while a watched function is under way: its own, or that of one which it calls.
   With -finstrument-functions, the compiler calls these two hooks around each function of the program. */
#include "host.h"

enum { MOST_FUNCTIONS = 1021 };

static unsigned under_way[MOST_WATCHED];

static unsigned *calls_under_way(void *function) {
    static struct { void *function; unsigned count; } table[MOST_FUNCTIONS];
    static unsigned of_the_rest;
    for (size_t i = 0, at = (uintptr_t)function % MOST_FUNCTIONS; i < MOST_FUNCTIONS; i++, at = (at + 1) % MOST_FUNCTIONS) {
        if (!table[at].function) table[at].function = function;
        if (table[at].function == function) return &table[at].count;
    }
    return &of_the_rest;
}

EXPORT void __cyg_profile_func_enter(void *function, void *caller) {
    (void)caller;
    unsigned depth = ++*calls_under_way(function), watched = watched_at((char *)function + 1);
    for (int i = 0; i < request.watch_count; i++) {
        under_way[i] += watched >> i & 1;
        if (under_way[i] && depth > tally->depths[i]) tally->depths[i] = depth;
    }
}

EXPORT void __cyg_profile_func_exit(void *function, void *caller) {
    (void)caller;
    unsigned watched = watched_at((char *)function + 1);
    --*calls_under_way(function);
    for (int i = 0; i < request.watch_count; i++) under_way[i] -= watched >> i & 1;
}
