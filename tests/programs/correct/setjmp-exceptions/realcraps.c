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

enum { LOST = 1, WON };

static int throwdice(int winners, int losers)
{
    int s = shoot();
    if (1 << s & winners) longjmp(table, WON);
    if (1 << s & losers) longjmp(table, LOST);
    printf(" roll again\n");
    return s;
}

static void play(void)
{
    int point = throwdice(0x0880, 0x100c);
    for (;;) throwdice(1 << point, 1 << 7);
}

int main(void)
{
    static char reply;
    begin();
    do {
        switch (setjmp(table)) {
        case 0: play(); break;
        case LOST: printf(" House wins!\n"); break;
        case WON: printf(" Player wins!\n"); break;
        }
        printf("Play again? ");
    } while (scanf(" %c", &reply) == 1 && reply == 'y');
    return 0;
}
