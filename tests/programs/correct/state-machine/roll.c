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

int main(void) {
    enum { FIRST, SECOND, SHOW, STOP } state = seeded() ? FIRST : STOP;
    int a = 0, b = 0, shown = 0;
    while (true) {
        switch (state) {
        case FIRST: a = rolldie(); state = SECOND; break;
        case SECOND: b = rolldie(); state = SHOW; break;
        case SHOW:
            printf("Player rolled %d + %d = %d\n", a, b, a + b);
            state = ++shown < 5 ? FIRST : STOP;
            break;
        case STOP: return EXIT_SUCCESS;
        }
    }
}
