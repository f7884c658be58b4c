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

int main(void)
{
    static int done;
    begin();
    (void)setjmp(table);
    shoot();
    printf("\n");
    if (++done < 5) longjmp(table, 1);
    return 0;
}
