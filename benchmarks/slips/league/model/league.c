#include <stdio.h>
#include <string.h>

struct team {
    char name[20];
    int won, drawn, lost;
};

static int points(struct team t)
{
    return 3 * t.won + t.drawn;
}

int main(void)
{
    struct team teams[20];
    char wanted[20];
    int n, best = 0;

    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        struct team *t = &teams[i];
        scanf("%19s %d %d %d", t->name, &t->won, &t->drawn, &t->lost);
        printf("%s: %d points\n", t->name, points(*t));
        if (points(*t) > points(teams[best]))
            best = i;
    }
    printf("Leader: %s\n", teams[best].name);

    scanf("%19s", wanted);
    for (int i = 0; i < n; i++)
        if (strcmp(teams[i].name, wanted) == 0) {
            printf("Played: %d\n", teams[i].won + teams[i].drawn + teams[i].lost);
            return 0;
        }
    printf("No such team\n");
    return 0;
}
