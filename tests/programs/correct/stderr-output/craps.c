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

int throwdice() {
    uint8_t s = show_pair();
    if ((s - 7) * (s - 11) == 0) return 0;
    if ((s - 2) * (s - 3) * (s - 12) == 0) return -1;
    return s;
}

int main(void) {
    int r;
    seed_from_user();
    do {
        r = throwdice();
        if (r == -1) fputs(" House wins!\n", stderr);
        if (r == 0) fputs(" Player wins!\n", stderr);
        if (r >= 1) fputs(" roll again\n", stderr);
    } while (r >= 1);
    return 0;
}
