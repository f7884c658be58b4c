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
    seed_from_user();
    for (uint8_t mask = 0x10; mask; mask >>= 1) {
        show_pair();
        fputc('\n', stderr);
    }
    return 0;
}
