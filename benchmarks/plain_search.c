/* The plain loop over the C library's srand and rand: prints each seed from A to B that wins LEAST games or more. */
#include <stdio.h>
#include <stdlib.h>

static int die(void) {
    int face;
    do face = 1 + rand() % 8; while (face > 6);
    return face;
}

static int wins_game(void) {
    int point = die() + die(), sum;
    if (point == 7 || point == 11) return 1;
    if (point < 4 || point == 12) return 0;
    do sum = die() + die(); while (sum != point && sum != 7);
    return sum == point;
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    for (long long seed = atoll(argv[1]), last = atoll(argv[2]), least = atoi(argv[3]); seed <= last; seed++) {
        int wins = 0;
        srand(seed);
        while (wins_game()) wins++;
        if (wins >= least) printf("%lld %d\n", seed, wins);
    }
    return 0;
}
