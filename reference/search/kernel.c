/* Plays realcraps on a block of seeds at once, one seed to each bit of a vector.

   A die needs only bits 1 to 3 of the generator's word, and the generator only adds, so a word is held
   as four vectors: one for each of its low bits. Adding words and playing the game are then a few
   logical operations for the whole block.

   Seeds pass three sieves. A block of neighbours plays a few dozen draws, after which most lanes have lost.
   The survivors of many blocks are gathered into a block of their own, which plays to the end and counts
   wins. The few that win enough go to `streak`, which gives the exact number.

   Build with -DBYTES=64 -mavx512f, -DBYTES=32 -mavx2, or -DBYTES=16 for any processor. It needs no C library. */
#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__) && !defined(__clang__)  /* with these, gcc keeps more of the words in its 16 registers */
#pragma GCC optimize("schedule-insns", "sched-pressure", "no-tree-reassoc", "no-tree-pre")
#endif

enum { LANES = 8 * BYTES, WORDS = 31, LAG = 3, WARM_UP = 310, BUCKET_SHIFT = 21, BUCKETS = 1 << (31 - BUCKET_SHIFT) };
enum { COUNTER_TOP = 16, STRETCH = 12, MOST_FIRST_DRAWS = 52, BATCH = 128, WARM = WARM_UP + WORDS };
#define MODULUS 2147483647u
#define INLINE static inline __attribute__((always_inline))

typedef uint64_t bits __attribute__((vector_size(BYTES)));
typedef uint32_t numbers __attribute__((vector_size(BYTES)));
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

/* What the tables say of each starting word, for some blocks in a row. One word's tables fit the nearest cache, and
   those of all do not, so this is made word by word. */
typedef struct { uint16_t nibble, rank; } lookup;

static void look_up(lookup found[][WORDS], uint64_t base) {
    for (int i = 1; i < WORDS; i++) {
        /* From 2^31 on, glibc reads the seed as negative. */
        uint32_t start = ((int32_t)base + 2LL * MODULUS) % MODULUS * tables[i].factor % MODULUS;
        uint32_t step = (uint64_t)LANES * tables[i].factor % MODULUS;
        for (int block = 0; block < BATCH; block++) {
            uint32_t reach = MODULUS - start, rank = tables[i].rank_of_bucket[reach >> BUCKET_SHIFT];
            rank += tables[i].sorted[rank] < reach;  /* nearly always enough, and never mispredicted */
            while (__builtin_expect(tables[i].sorted[rank] < reach, 0)) rank++;
            found[block][i] = (lookup){start & 15, rank};
            start = step < reach ? start + step : step - reach;
        }
    }
}

INLINE word starting_word(int i, lookup found) {
    word w = tables[i].low[found.nibble];
    bits c0 = tables[i].from_rank[found.rank], c1 = c0 & w.b0, c2 = c1 & w.b1;
    return (word){w.b0 ^ c0, w.b1 ^ c1, w.b2 ^ c2, w.b3 ^ (c2 & w.b2)};
}

INLINE bits choose(bits mask, bits yes, bits no) { return (mask & yes) | (~mask & no); }

INLINE word add(word a, word b) {
    bits c1 = a.b0 & b.b0, x1 = a.b1 ^ b.b1, c2 = (a.b1 & b.b1) | (x1 & c1);
    bits x2 = a.b2 ^ b.b2, c3 = (a.b2 & b.b2) | (x2 & c2);
    return (word){a.b0 ^ b.b0, x1 ^ c1, x2 ^ c2, a.b3 ^ b.b3 ^ c3};
}

/* The generator's rule is x[n] = x[n - WORDS] + x[n - LAG]. This follows it along every third word below `end`. */
INLINE void advance_chain(word *x, int n, int end, word latest) {
#pragma GCC unroll 1
    for (; n < end; n += LAG) x[n] = latest = add(x[n - WORDS], latest);
}

/* From the first WORDS words, the last WORDS before WARM. Each of the three chains feeds the next. So with each a
   round ahead of the one before, two of them never leave the registers. */
static void warm_up(word *x) {
    advance_chain(x, WORDS, 2 * WORDS, x[WORDS - LAG]);
    advance_chain(x, WORDS + 1, 3 * WORDS, x[WORDS + 1 - LAG]);
    word first = x[WORDS - 1], second = x[2 * WORDS - 1], third = x[3 * WORDS - 1];
    int n = WORDS - 1 + LAG;
    for (; n + 2 * WORDS < WARM; n += LAG) {
        first = add(x[n - WORDS], first);
        second = add(first, second);
        x[n + 2 * WORDS] = third = add(second, third);
    }
    advance_chain(x, n, WARM, first);
    advance_chain(x, n + WORDS, WARM, second);
}

/* The words from `n` to `end`, a round at a time. They are made before the game needs the registers. */
INLINE void draw(word *x, int n, int end) {
    for (; n < end; n += WORDS - 1) {
        int round_end = n + WORDS - 1 < end ? n + WORDS - 1 : end;
        for (int chain = n; chain < n + LAG; chain++) advance_chain(x, chain, round_end, x[chain - LAG]);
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

/* Where starting word i stands, since glibc begins at word LAG. */
INLINE int place_of(int i) { return (i + WORDS - LAG) % WORDS; }

/* The lanes of a block of neighbours that have not lost after so many draws. */
static bits survivors(const lookup *lookups, int draws) {
    word x[WARM + MOST_FIRST_DRAWS];
    x[place_of(0)] = tables[0].low[0];  /* word 0 is the seed itself, which is never reduced */
#pragma GCC unroll 32
    for (int i = 1; i < WORDS; i++) x[place_of(i)] = starting_word(i, lookups[i]);
    warm_up(x);
    draw(x, WARM, WARM + draws);
    struct game g = {.alive = ~(bits){0}};
    for (word *at = x + WARM; at < x + WARM + draws; at += 2) play(&g, at[0], at[1]);
    return g.alive;
}

/* Seeds that are no neighbours. Seed number n of `rows` plays in the lane that `lane_of` gives. */
enum { ROW = BYTES / 4, ROWS = LANES / ROW };
struct gathered {
    union { numbers rows[2 * ROWS]; uint32_t seeds[2 * LANES]; };
    int count;
};

INLINE int lane_of(int n) { return n % ROW * ROWS + n / ROW; }

/* The low four bits of each number, as a word. */
INLINE word sliced(const numbers *rows) {
    numbers packed[4] = {{0}}, planes[4] = {{0}};
#pragma GCC unroll 32
    for (int row = 0; row < ROWS; row++) packed[row % 4] |= (rows[row] & 15) << row / 4 * 4;
#pragma GCC unroll 16
    for (int n = 0; n < 16; n++) planes[n / 4] |= (packed[n % 4] >> n / 4 & 0x11111111) << n % 4;
    return (word){(bits)planes[0], (bits)planes[1], (bits)planes[2], (bits)planes[3]};
}

/* Times 16807 mod M, in halves that fit 32 bits. */
INLINE numbers next_start(numbers value) {
    numbers high = (value >> 16) * 16807;
    numbers sum = (value & 0xffff) * 16807 + ((high & 0x7fff) << 16) + (high >> 15);
    return (sum & MODULUS) + (sum >> 31);
}

/* The lanes of the first LANES gathered seeds that win `least` games or more, which is at most COUNTER_TOP. */
static bits candidates(const struct gathered *gathered, int least) {
    word x[WARM + STRETCH];
    numbers values[ROWS];
    x[place_of(0)] = sliced(gathered->rows);
    for (int row = 0; row < ROWS; row++) {  /* from 2^31 on, glibc reads the seed as negative */
        numbers seeds = gathered->rows[row];
        values[row] = (seeds & MODULUS) - (seeds >> 31);
    }
    for (int i = 1; i < WORDS; i++) {
        for (int row = 0; row < ROWS; row++) values[row] = next_start(values[row]);
        x[place_of(i)] = sliced(values);
    }
    warm_up(x);

    bits none = {0};
    uint64_t preset = COUNTER_TOP - least;  /* so that the counter overflows at `least` */
    struct game g = {.alive = ~none, .w0 = none - (preset & 1), .w1 = none - (preset >> 1 & 1),
                     .w2 = none - (preset >> 2 & 1), .w3 = none - (preset >> 3 & 1)};
    for (word *at = x + WARM; any(g.alive & ~g.enough); at += STRETCH) {
        if (at >= x + WARM) {
            for (int i = 0; i < WORDS; i++) x[i] = at[i - WORDS];
            at = x + WORDS;
        }
        draw(at, 0, STRETCH);
        for (int n = 0; n < STRETCH; n += 2) play(&g, at[n], at[n + 1]);
    }
    return g.enough;
}

struct wanted { uint64_t first, last; int least; uint32_t *found; size_t *count; };

static void try_seed(const struct wanted *wanted, uint32_t seed) {
    if (seed < wanted->first || seed > wanted->last) return;
    int wins = streak(seed);
    if (wins < wanted->least) return;
    wanted->found[(*wanted->count)++] = seed;
    wanted->found[(*wanted->count)++] = wins;
}

/* Plays one block of the gathered seeds to the end, and keeps the rest. */
static void sift(struct gathered *gathered, const struct wanted *wanted) {
    int least = wanted->least < COUNTER_TOP ? wanted->least : COUNTER_TOP;
    int taken = gathered->count < LANES ? gathered->count : LANES;
    bits picked = least < 1 ? ~(bits){0} : candidates(gathered, least);
    for (int n = 0, some = any(picked); some && n < taken; n++)
        if (picked[lane_of(n) / 64] >> lane_of(n) % 64 & 1) try_seed(wanted, gathered->seeds[n]);
    gathered->count -= taken;
    for (int row = 0; row * ROW < gathered->count; row++) gathered->rows[row] = gathered->rows[ROWS + row];
}

INLINE void gather(struct gathered *gathered, uint32_t base, bits lanes) {
    int count = gathered->count;
    for (int part = 0; part < BYTES / 8; part++)
        for (uint64_t left = lanes[part]; left; left &= left - 1)
            gathered->seeds[count++] = base + 64 * part + __builtin_ctzll(left);
    gathered->count = count;
}

/* Seed 0 acts as 1, and those around 2^31 are 0 or -1 mod M. The vectors do not allow for that. */
INLINE int has_odd_seed(uint64_t base) { return base == 0 || base == 1u << 31 || base + LANES == 1u << 31; }

/* Lists the seeds from `first` to `last` that win `least` games or more, as pairs of seed and wins, in no order.
   It stops early when `found` is nearly full, and returns the seed to go on from. */
uint64_t search(uint64_t first, uint64_t last, int least, uint32_t *found, size_t room, size_t *count) {
    lookup lookups[BATCH][WORDS];
    struct gathered gathered = {.count = 0};
    struct wanted wanted = {first, last, least, found, count};
    /* A game takes two draws or more, so a seed that loses within these has won too few. */
    int draws = 2 * least < MOST_FIRST_DRAWS ? 2 * least : MOST_FIRST_DRAWS;
    uint64_t base = first - first % LANES;
    *count = 0;
    for (int block = 0; base <= last && *count + 4 * LANES <= room; base += LANES, block++) {
        if (block == BATCH || base == 1u << 31) block = 0;
        if (block == 0) look_up(lookups, base);
        if (has_odd_seed(base)) {
            for (int j = 0; j < LANES; j++) try_seed(&wanted, base + j);
            continue;
        }
        gather(&gathered, base, survivors(lookups[block], draws));
        if (gathered.count >= LANES) sift(&gathered, &wanted);
    }
    sift(&gathered, &wanted);
    return base;
}

/* The widest vectors that this processor has, in bytes. */
int widest_bytes(void) {
#ifdef __x86_64__
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx512f")) return 64;
    if (__builtin_cpu_supports("avx2")) return 32;
#endif
    return 16;
}
