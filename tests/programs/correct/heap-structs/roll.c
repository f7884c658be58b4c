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

int main(void)
{
    Throw *head = NULL, **tail = &head;
    ask_seed();
    for (int i = 0; i < 5; ++i) {
        *tail = throw_new();
        tail = &(*tail)->next;
    }
    for (Throw *t = head; t; t = t->next) throw_print(t, "");
    throw_free(head);
    return 0;
}
