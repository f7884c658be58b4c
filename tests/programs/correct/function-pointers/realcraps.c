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

static int first(int sum, int point) { (void)point; return opening[sum - 2](sum); }
static int later(int sum, int point) { return (sum == point ? win : sum == 7 ? lose : more)(point); }

int throwdice(int (*rule)(int, int), int point) { return rule(pair(" "), point); }

static void games(void) {
    char c;
    do {
        int point = throwdice(first, 0);
        while (point > 0) point = throwdice(later, point);
        printf("Play again? ");
    } while (scanf(" %c", &c) == 1 && c == 'y');
}

int main(void) { return with_seed(srand, games); }
