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

int main(void) {
    struct casino c;
    int faces[8];
    setup(&c, faces);
    for (int i = 0; i < 5; i++) {
        shake();
        announce("");
    }
    return 0;
}
