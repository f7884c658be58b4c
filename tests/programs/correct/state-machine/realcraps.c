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

typedef enum { COME_OUT, CHASE, AGAIN, WON, LOST, ASK, STOP } State;

static int throwdice(void) {
    const int a = rolldie();
    const int b = rolldie();
    printf("Player rolled %d + %d = %d", a, b, a + b);
    return a + b;
}

int main(void) {
    State state = seeded() ? COME_OUT : STOP;
    int point = 0, sum;
    char reply;
    while (state != STOP) {
        switch (state) {
        case COME_OUT:
            switch (point = throwdice()) {
            case 7: case 11: state = WON; break;
            case 2: case 3: case 12: state = LOST; break;
            default: state = AGAIN;
            }
            break;
        case CHASE:
            sum = throwdice();
            state = sum == point ? WON : sum == 7 ? LOST : AGAIN;
            break;
        case AGAIN: puts(" roll again"); state = CHASE; break;
        case WON: puts(" Player wins!"); state = ASK; break;
        case LOST: puts(" House wins!"); state = ASK; break;
        case ASK:
            fputs("Play again? ", stdout);
            state = scanf(" %c", &reply) == 1 && reply == 'y' ? COME_OUT : STOP;
            break;
        case STOP: break;
        }
    }
    return EXIT_SUCCESS;
}
