#include <stdio.h>
#include <stdlib.h>

typedef int (*Source)(void);

static int at_most(int limit, Source draw) {
    for (;;) {
        int n = 1 + draw() % 8;
        if (n <= limit) return n;
    }
}

int rolldie(void) { return at_most(6, rand); }

static Source die = rolldie;

static int pair(const char *end) {
    int a = (*die)();
    int b = (*die)();
    printf("Player rolled %d + %d = %d%s", a, b, a + b, end);
    return a + b;
}

static int with_seed(void (*plant)(unsigned), void (*body)(void)) {
    int seed;
    printf("Enter seed value: ");
    if (scanf("%d", &seed) < 1) return 1;
    plant(seed);
    body();
    return 0;
}

static void five(void) {
    for (int n = 5; n--;) pair("\n");
}

int main(void) { return with_seed(srand, five); }
