#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int rolldie(void) {
    enum { DRAW, TEST, ACCEPT } step = DRAW;
    int face = 0;
    while (step != ACCEPT) {
        switch (step) {
        case DRAW: face = 1 + rand() % 8; step = TEST; break;
        case TEST: step = face <= 6 ? ACCEPT : DRAW; break;
        case ACCEPT: break;
        }
    }
    return face;
}

static bool seeded(void) {
    int seed;
    fputs("Enter seed value: ", stdout);
    if (scanf("%d", &seed) != 1) return false;
    srand((unsigned)seed);
    return true;
}

enum outcome { HOUSE = -1, PLAYER };

int throwdice(void) {
    const int a = rolldie();
    const int b = rolldie();
    printf("Player rolled %d + %d = %d", a, b, a + b);
    switch (a + b) {
    case 7: case 11: return PLAYER;
    case 2: case 3: case 12: return HOUSE;
    default: return a + b;
    }
}

int main(void) {
    bool playing = seeded();
    while (playing) {
        switch (throwdice()) {
        case PLAYER: puts(" Player wins!"); playing = false; break;
        case HOUSE: puts(" House wins!"); playing = false; break;
        default: puts(" roll again");
        }
    }
    return EXIT_SUCCESS;
}
