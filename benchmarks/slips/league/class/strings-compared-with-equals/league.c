#include <stdio.h>
#include <string.h>

typedef struct
{
    char name[30];
    int w;
    int d;
    int l;
    int pts;
} Team;

int main()
{
    Team t[20];
    char ask[30];
    int n, i, lead = 0, games = -1;

    scanf("%d", &n);
    for (i = 0; i < n; i++)
    {
        scanf("%s %d %d %d", t[i].name, &t[i].w, &t[i].d, &t[i].l);
        t[i].pts = t[i].w * 3 + t[i].d;
    }
    scanf("%s", ask);

    for (i = 0; i < n; i++)
    {
        printf("%s: %d points\n", t[i].name, t[i].pts);
        if (t[i].pts > t[lead].pts)
            lead = i;
        if (t[i].name == ask)
            games = t[i].w + t[i].d + t[i].l;
    }

    printf("Leader: %s\n", t[lead].name);
    if (games < 0)
        printf("No such team\n");
    else
        printf("Played: %d\n", games);
    return 0;
}
