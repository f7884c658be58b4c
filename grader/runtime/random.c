/* glibc's generator on every C library, and a repeatable stand-in for the system's entropy. */
#include "host.h"

enum { WORDS = 31, LAG = 3, WARM_UP = 310 };
static uint32_t state[WORDS];
static unsigned at, ready, seeded, seed_in_force;

static uint32_t next_word(void) {
    uint32_t word = state[(at + LAG) % WORDS] += state[at];
    at = (at + 1) % WORDS;
    return word;
}

static void start_from(unsigned seed) {
    int64_t word = seed ? (int32_t)seed : 1;
    state[0] = word;
    for (int i = 1; i < WORDS; i++) state[i] = word = (word * 16807 % INT32_MAX + INT32_MAX) % INT32_MAX;
    at = 0;
    ready = 1;
    for (int i = 0; i < WARM_UP; i++) next_word();
}

static int draw(void *frame) {
    int scripted;
    if (module_base && request.call_count) make_calls();
    if (scripted_draw(&scripted)) return scripted;
    if (tally->draws == 0) {
        tally->seeded = seeded;
        tally->seed = seed_in_force;
    }
    tally->draws++;
    count_draw(frame);
    if (!ready) start_from(1);
    return next_word() >> 1;
}

void forget_seed(void) { ready = seeded = 0; }

EXPORT void srand(unsigned seed) {
    seeded = 1;
    if (tally) tally->seedings++;
    seed_in_force = seed;
    start_from(seed);
}

EXPORT void srandom(unsigned seed) { srand(seed); }
EXPORT int rand(void) { return draw(__builtin_frame_address(0)); }
EXPORT long random(void) { return draw(__builtin_frame_address(0)); }

/* SplitMix64, started from the case's clock. */
void fill_with_noise(void *buffer, size_t size) {
    static uint64_t steps;
    for (unsigned char *byte = buffer; size--; byte++) {
        uint64_t mixed = (((uint64_t)request.clock << 32) + ++steps) * 0x9E3779B97F4A7C15u;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9u;
        *byte = (mixed ^ mixed >> 27) * 0x94D049BB133111EBu >> 56;
    }
}
