/* Plays realcraps on a block of seeds at once, one seed to each bit of a vector.

   A die needs only bits 1 to 3 of the generator's word, and the generator only adds, so a word is held
   as four vectors: one for each of its low bits. Adding words and playing the game are then a few
   logical operations for the whole block. A block only picks out candidates; `streak` counts their wins.

   Build with -DBYTES=32 -mavx2, or with -DBYTES=16 for any processor. It needs no C library. */
#include <stddef.h>
#include <stdint.h>

enum { LANES = 8 * BYTES, WORDS = 31, LAG = 3, WARM_UP = 310, BUCKET_SHIFT = 21, BUCKETS = 1 << (31 - BUCKET_SHIFT) };
enum { COUNTER_TOP = 16, STRETCH = 12, HISTORY = WORDS + 8 * STRETCH };
#define MODULUS 2147483647u
#define INLINE static inline __attribute__((always_inline))

typedef uint64_t bits __attribute__((vector_size(BYTES)));
typedef struct { bits b0, b1, b2, b3; } word;

static int streak(uint32_t seed) {
    uint32_t words[WORDS];
    int64_t value = seed ? (int32_t)seed : 1;
    words[0] = value;
    value = value % MODULUS + MODULUS;
    for (int i = 1; i < WORDS; i++) words[i] = value = value * 16807 % MODULUS;
    int wins = 0, point = 0, first = 0;
    for (int n = 0, rear = 0, front = LAG;; n++) {
        int face = 1 + ((words[front] += words[rear]) >> 1 & 7);
        if (++rear == WORDS) rear = 0;
        if (++front == WORDS) front = 0;
        if (n < WARM_UP || face > 6) continue;
        if (!first) { first = face; continue; }
        int sum = first + face;
        first = 0;
        if (point ? sum == 7 : sum < 4 || sum == 12) return wins;
        if (point ? sum == point : sum == 7 || sum == 11) wins++, point = 0;
        else if (!point) point = sum;
    }
}

/* Starting word i of seed base + j is (start + offset[j]) mod M, where start = base * 16807^i mod M and
   offset[j] = j * 16807^i mod M. M is -1 mod 16, so the low bits are those of start + offset[j], plus one
   in the lanes where the sum reaches M. Those are the lanes with the largest offsets, so the mask of them
   is one of LANES + 1, and is looked up by rank. */
static struct __attribute__((aligned(64))) {
    word low[16];                   /* offset[j] plus each possible low nibble of start */
    bits from_rank[LANES + 1];
    uint32_t sorted[LANES + 1], factor;
    uint16_t rank_of_bucket[BUCKETS];
} tables[WORDS];

static void set_lane(bits *vector, int lane, uint64_t bit) { (*vector)[lane / 64] |= (bit & 1) << lane % 64; }

void prepare(void) {
    uint64_t factor = 1;
    for (int i = 0; i < WORDS; i++, factor = factor * 16807 % MODULUS) {
        tables[i].factor = factor;
        tables[i].sorted[LANES] = UINT32_MAX;
        for (int j = 0; j < LANES; j++) {
            uint32_t offset = j * factor % MODULUS, rank = 0;
            for (int other = 0; other < LANES; other++) rank += other * factor % MODULUS < offset;
            tables[i].sorted[rank] = offset;
            for (uint32_t r = 0; r <= rank; r++) set_lane(&tables[i].from_rank[r], j, 1);
            for (int nibble = 0; nibble < 16; nibble++) {
                word *low = &tables[i].low[nibble];
                uint32_t sum = offset + nibble;
                set_lane(&low->b0, j, sum), set_lane(&low->b1, j, sum >> 1);
                set_lane(&low->b2, j, sum >> 2), set_lane(&low->b3, j, sum >> 3);
            }
        }
        for (uint32_t bucket = 0, rank = 0; bucket < BUCKETS; bucket++) {
            while (tables[i].sorted[rank] < bucket << BUCKET_SHIFT) rank++;
            tables[i].rank_of_bucket[bucket] = rank;
        }
    }
}

struct lookup { const word *low; const bits *reaching; };

/* Done a block ahead, since the tables outgrow the nearest cache. */
INLINE void look_up(struct lookup *found, const uint32_t *starts) {
    for (int i = 1; i < WORDS; i++) {
        uint32_t reach = MODULUS - starts[i], rank = tables[i].rank_of_bucket[reach >> BUCKET_SHIFT];
        rank += tables[i].sorted[rank] < reach;  /* nearly always enough, and never mispredicted */
        while (__builtin_expect(tables[i].sorted[rank] < reach, 0)) rank++;
        found[i] = (struct lookup){&tables[i].low[starts[i] & 15], &tables[i].from_rank[rank]};
        __builtin_prefetch(found[i].low), __builtin_prefetch(&found[i].low->b2), __builtin_prefetch(found[i].reaching);
    }
}

INLINE word starting_word(struct lookup found) {
    word w = *found.low;
    bits c0 = *found.reaching, c1 = c0 & w.b0, c2 = c1 & w.b1;
    return (word){w.b0 ^ c0, w.b1 ^ c1, w.b2 ^ c2, w.b3 ^ (c2 & w.b2)};
}

INLINE bits choose(bits mask, bits yes, bits no) { return (mask & yes) | (~mask & no); }

INLINE word add(word a, word b) {
    bits c1 = a.b0 & b.b0, x1 = a.b1 ^ b.b1, c2 = (a.b1 & b.b1) | (x1 & c1);
    bits x2 = a.b2 ^ b.b2, c3 = (a.b2 & b.b2) | (x2 & c2);
    return (word){a.b0 ^ b.b0, x1 ^ c1, x2 ^ c2, a.b3 ^ b.b3 ^ c3};
}

/* The oldest word that a step needs is at history[0], and the step's result goes to history[WORDS]. */
INLINE void advance(word *history, int steps) {
    for (int n = 0; n < steps; n++) history[n + WORDS] = add(history[n], history[n + WORDS - LAG]);
}

/* In place, and along each chain of every third word, so that the newer term stays in registers. */
INLINE void warm_up(word *words) {
    for (int round = 0; round < WARM_UP / WORDS; round++) {
        word before[LAG] = {words[28], words[29], words[30]};
#pragma GCC unroll 3
        for (int chain = 0; chain < LAG; chain++) {
            word latest = before[chain];
#pragma GCC unroll 1  /* unrolled, it is slower: the compiler runs out of registers */
            for (int n = chain; n < WORDS; n += LAG) words[n] = latest = add(words[n], latest);
        }
    }
}

struct game {
    bits half, f0, f1, f2;          /* a first die is waiting for its second */
    bits has_point, p0, p1, p2, p3;
    bits alive, w0, w1, w2, w3, enough;
};

/* Two draws complete at most one roll. Faces count from 0, so a sum is two less than the dice show. */
INLINE void play(struct game *g, word u, word v) {
    bits u_bad = u.b3 & u.b2, v_bad = v.b3 & v.b2;
    bits u_is_second = g->half & ~u_bad;
    bits rolled = u_is_second | (~v_bad & (g->half | ~u_bad));
    bits x0 = choose(g->half, g->f0, u.b1), x1 = choose(g->half, g->f1, u.b2), x2 = choose(g->half, g->f2, u.b3);
    bits y0 = choose(u_is_second, u.b1, v.b1), y1 = choose(u_is_second, u.b2, v.b2), y2 = choose(u_is_second, u.b3, v.b3);
    g->f0 = choose(v_bad, x0, v.b1), g->f1 = choose(v_bad, x1, v.b2), g->f2 = choose(v_bad, x2, v.b3);
    g->half ^= u_bad ^ v_bad;

    bits s0 = x0 ^ y0, c1 = x0 & y0, h1 = x1 ^ y1, s1 = h1 ^ c1, c2 = (x1 & y1) | (h1 & c1);
    bits h2 = x2 ^ y2, s2 = h2 ^ c2, s3 = (x2 & y2) | (h2 & c2);
    bits seven = s0 & s2 & ~s1, natural = seven | (s3 & s0), craps = ~(s2 | (s3 ^ s1));
    bits d0 = s0 ^ g->p0, d1 = s1 ^ g->p1, d2 = s2 ^ g->p2, d3 = s3 ^ g->p3, has = g->has_point;
    g->p0 ^= d0 & ~has, g->p1 ^= d1 & ~has, g->p2 ^= d2 & ~has, g->p3 ^= d3 & ~has;

    bits won = rolled & choose(has, ~(d0 | d1 | d2 | d3), natural), lost = rolled & choose(has, seven, craps);
    g->has_point = (has | rolled) & ~(won | lost);
    g->alive &= ~lost;
    bits k0 = won & g->alive, k1 = k0 & g->w0, k2 = k1 & g->w1, k3 = k2 & g->w2;
    g->enough |= k3 & g->w3;
    g->w0 ^= k0, g->w1 ^= k1, g->w2 ^= k2, g->w3 ^= k3;
}

INLINE int any(bits vector) {
    uint64_t all = 0;
    for (int i = 0; i < BYTES / 8; i++) all |= vector[i];
    return all != 0;
}

/* The lanes that win `least` games or more, which is at most COUNTER_TOP. */
static bits candidates(const struct lookup *lookups, int least) {
    word history[HISTORY];
    /* glibc begins at word LAG. Word 0 is the seed itself, which is never reduced. */
    history[WORDS - LAG] = tables[0].low[0];
    for (int i = 1; i < WORDS; i++) history[(i + WORDS - LAG) % WORDS] = starting_word(lookups[i]);
    warm_up(history);

    bits none = {0};
    uint64_t preset = COUNTER_TOP - least;  /* so that the counter overflows at `least` */
    struct game g = {.alive = ~none, .w0 = none - (preset & 1), .w1 = none - (preset >> 1 & 1),
                     .w2 = none - (preset >> 2 & 1), .w3 = none - (preset >> 3 & 1)};
    for (word *at = history; any(g.alive & ~g.enough); at += STRETCH) {
        if (at == history + HISTORY - WORDS) {
            for (int i = 0; i < WORDS; i++) history[i] = at[i];
            at = history;
        }
        advance(at, STRETCH);
        for (int n = WORDS; n < WORDS + STRETCH; n += 2) play(&g, at[n], at[n + 1]);
    }
    return g.enough;
}

/* Lists the seeds from `first` to `last` that win `least` games or more, as pairs of seed and wins.
   It stops early when `found` is nearly full, and returns the seed to go on from. */
uint64_t search(uint64_t first, uint64_t last, int least, uint32_t *found, size_t room, size_t *count) {
    uint32_t starts[WORDS + 1] = {0}, steps[WORDS + 1] = {0};
    struct lookup lookups[2][WORDS];
    uint64_t base = first - first % LANES;
    *count = 0;
    for (int fresh = 1; base <= last && *count + 2 * LANES <= room; base += LANES, fresh = base == 1u << 31) {
        for (int i = 0; fresh && i < WORDS; i++) {  /* from 2^31 on, glibc reads the seed as negative */
            starts[i] = ((int32_t)base + 2LL * MODULUS) % MODULUS * tables[i].factor % MODULUS;
            steps[i] = (uint64_t)LANES * tables[i].factor % MODULUS;
        }
        int turn = base / LANES % 2;
        if (fresh) look_up(lookups[turn], starts);
        for (int i = 0; i <= WORDS; i++) starts[i] += steps[i] - (starts[i] + steps[i] >= MODULUS ? MODULUS : 0);
        look_up(lookups[!turn], starts);
        bits none = {0}, picked = least < 1 ? ~none : candidates(lookups[turn], least < COUNTER_TOP ? least : COUNTER_TOP);
        picked[0] |= base == 0;  /* seed 0 acts as 1 */
        for (int j = 0, some = any(picked); some && j < LANES; j++) {
            if (!(picked[j / 64] >> j % 64 & 1) || base + j < first || base + j > last) continue;
            int wins = streak(base + j);
            if (wins >= least) found[(*count)++] = base + j, found[(*count)++] = wins;
        }
    }
    return base;
}

int has_avx2(void) {
#ifdef __x86_64__
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") != 0;
#else
    return 0;
#endif
}
