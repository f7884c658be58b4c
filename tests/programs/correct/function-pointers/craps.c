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

static int win(int sum) { (void)sum; puts("Player wins!"); return 0; }
static int lose(int sum) { (void)sum; puts("House wins!"); return -1; }
static int more(int sum) { puts("roll again"); return sum; }

static int (*const opening[])(int) = {
    lose, lose, more, more, more, win, more, more, more, win, lose,
};

int throwdice(void) {
    int sum = pair(" ");
    return opening[sum - 2](sum);
}

static void until_decided(Source step) {
    while (step() > 0) continue;
}

static void game(void) { until_decided(&throwdice); }

int main(void) { return with_seed(srand, game); }
