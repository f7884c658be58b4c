#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int rolldie();

static uint8_t show_pair(void) {
    uint8_t x = (uint8_t)rolldie();
    uint8_t y = (uint8_t)rolldie();
    fprintf(stderr, "Player rolled %d + %d = %d", x, y, x + y);
    return (uint8_t)(x + y);
}

static void seed_from_user(void) {
    long seed = 0;
    fprintf(stderr, "Enter seed value: ");
    scanf("%ld", &seed);
    srand((unsigned)seed);
}

int rolldie() {
    uint32_t bits;
    do { bits = (uint32_t)rand() << 29 >> 29; } while (bits > 5u);
    return (int)bits + 1;
}

int main(void) {
    uint8_t point = 0;
    seed_from_user();
    while (1) {
        char reply[2];
        uint8_t s = show_pair();
        _Bool win = point ? s == point : (s - 7) * (s - 11) == 0;
        _Bool loss = point ? s == 7 : (s - 2) * (s - 3) * (s - 12) == 0;
        if (!win && !loss) {
            fputs(" roll again\n", stderr);
            if (!point) point = s;
            continue;
        }
        fprintf(stderr, " %s wins!\nPlay again? ", win ? "Player" : "House");
        if (scanf(" %1[y]", reply) != 1) return 0;
        point = 0;
    }
}
