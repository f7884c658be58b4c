#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Throw {
    int first, second;
    struct Throw *next;
} Throw;

int rolldie();

static Throw *throw_new(void)
{
    Throw *t = malloc(sizeof *t);
    if (t == NULL) exit(2);
    t->first = rolldie();
    t->second = rolldie();
    t->next = NULL;
    return t;
}

static int throw_sum(const Throw *t) { return t->first + t->second; }

static void throw_print(const Throw *t, const char *tail)
{
    printf("Player rolled %d + %d = %d%s\n", t->first, t->second, throw_sum(t), tail);
}

static void throw_free(Throw *t)
{
    while (t != NULL) {
        Throw *rest = t->next;
        free(t);
        t = rest;
    }
}

static void ask_seed(void)
{
    int *seed = calloc(1, sizeof *seed);
    if (seed == NULL) exit(2);
    printf("Enter seed value: ");
    scanf("%d", seed);
    srand(*seed);
    free(seed);
}

int rolldie()
{
    div_t d;
    do d = div(rand(), 8); while (d.rem >= 6);
    assert(d.rem >= 0);
    return d.rem + 1;
}

int throwdice()
{
    Throw *t = throw_new();
    int result = throw_sum(t);
    if (result == 7 || result == 11) result = 0;
    else if (result <= 3 || result == 12) result = -1;
    throw_print(t, result > 0 ? " roll again" : result ? " House wins!" : " Player wins!");
    throw_free(t);
    return result;
}

int main(void)
{
    ask_seed();
    while (throwdice() >= 1)
        ;
    return 0;
}
