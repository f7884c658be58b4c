#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

static jmp_buf reroll, table;

static int draw(void)
{
    int n = 1 + rand() % 8;
    if (n > 6) longjmp(reroll, 1);
    return n;
}

int rolldie()
{
    (void)setjmp(reroll);
    return draw();
}

static int shoot(void)
{
    int a = rolldie();
    int b = rolldie();
    printf("Player rolled %d + %d = %d", a, b, a + b);
    return a + b;
}

static void begin(void)
{
    int seed;
    printf("Enter seed value: ");
    if (scanf("%d", &seed) != 1) exit(1);
    srand(seed);
}

int throwdice()
{
    int s = shoot();
    if (1 << s & 0x0880) return 0;
    if (1 << s & 0x100c) return -1;
    return s;
}

static void play(void)
{
    for (;;) {
        int r = throwdice();
        if (r <= 0) longjmp(table, r + 2);
        printf(" roll again\n");
    }
}

int main(void)
{
    begin();
    switch (setjmp(table)) {
    case 0: play(); break;
    case 1: printf(" House wins!\n"); break;
    case 2: printf(" Player wins!\n"); break;
    }
    return 0;
}
