#include <stdio.h>
#include <stdlib.h>

/* Nothing here works until main has called setup(). */
struct casino {
    int range, sides;
    int *faces;
    int last[2];
    FILE *screen;
} *casino;

void setup(struct casino *c, int *faces) {
    int seed = 0;
    casino = c;
    c->range = 8;
    c->sides = 6;
    c->faces = faces;
    c->screen = stdout;
    for (int i = 0; i < c->range; i++) faces[i] = i + 1;
    fprintf(c->screen, "Enter seed value: ");
    scanf("%d", &seed);
    srand(seed);
}

int rolldie() {
    int face;
    do {
        face = casino->faces[rand() % casino->range];
    } while (face > casino->sides);
    return face;
}

int shake(void) {
    casino->last[0] = rolldie();
    casino->last[1] = rolldie();
    return casino->last[0] + casino->last[1];
}

void announce(const char *tail) {
    int *d = casino->last;
    fprintf(casino->screen, "Player rolled %d + %d = %d%s\n", d[0], d[1], d[0] + d[1], tail);
}

int rules[13];

void opening_rules(void) {
    for (int s = 2; s <= 12; s++) rules[s] = s;
    rules[7] = rules[11] = 0;
    rules[2] = rules[3] = rules[12] = -1;
}

int throwdice() { return rules[shake()]; }

int main(void) {
    struct casino c;
    int faces[8], r;
    char reply;
    setup(&c, faces);
    do {
        opening_rules();
        int point = r = throwdice();
        for (int s = 2; s <= 12; s++) rules[s] = s == 7 ? -1 : s == point ? 0 : s;
        for (; r > 0; r = throwdice()) announce(" roll again");
        announce(r == 0 ? " Player wins!" : " House wins!");
        fprintf(c.screen, "Play again? ");
    } while (scanf(" %c", &reply) == 1 && reply == 'y');
    return 0;
}
