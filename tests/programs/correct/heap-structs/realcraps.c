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

typedef struct { Throw *head, *last; int won; } Game;

/* A game is played to its end in memory and only then shown. */
static Game game_play(void)
{
    Game g;
    g.head = g.last = throw_new();
    int point = throw_sum(g.head);
    g.won = point == 7 || point == 11;
    if (g.won || point <= 3 || point == 12) return g;
    do {
        Throw *t = throw_new();
        g.last->next = t;
        g.last = t;
        g.won = throw_sum(t) == point;
    } while (!g.won && throw_sum(g.last) != 7);
    return g;
}

int main(void)
{
    char reply = 'y';
    ask_seed();
    while (reply == 'y') {
        Game g = game_play();
        for (Throw *t = g.head; t != g.last; t = t->next) throw_print(t, " roll again");
        throw_print(g.last, g.won ? " Player wins!" : " House wins!");
        throw_free(g.head);
        printf("Play again? ");
        if (scanf(" %c", &reply) != 1) break;
    }
    return 0;
}
