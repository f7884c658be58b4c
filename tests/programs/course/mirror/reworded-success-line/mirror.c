#include <stdio.h>
#include <stdlib.h>

/* a stack gives things back in reverse order, like in lecture 12 */
struct stack { int top; unsigned char *slots; };

void push(struct stack *s, int v) { s->slots[s->top++] = v; }
int pop(struct stack *s) { return s->slots[--s->top]; }

int main(int argc, char **argv)
{
    const char expected[] = {'G', 'R', 'E', 'Y'};
    int first[8], bad = 0;

    if (argc != 3) {
        printf("Usage: mirror IN OUT\n");
        return 1;
    }
    FILE *fin = fopen(argv[1], "rb");
    if (fin == NULL) {
        printf("Cannot open %s\n", argv[1]);
        return 2;
    }
    for (int i = 0; i < 8; i++) {
        first[i] = getc(fin);
        if (first[i] == EOF) bad++;
        else if (i < 4 && first[i] != expected[i]) bad++;
    }
    if (bad > 0) {
        printf("Not a picture\n");
        fclose(fin);
        return 3;
    }

    int wid = first[4] + first[5] * 256, hei = first[6] + first[7] * 256, mx = 0;
    unsigned char *rest = malloc(wid * hei);
    fread(rest, 1, wid * hei, fin);
    fclose(fin);

    struct stack s = {0, malloc(wid)};
    FILE *fout = fopen(argv[2], "wb");
    for (int i = 0; i < 8; i++) putc(first[i], fout);
    for (int i = 0; i < wid * hei; i++) {
        if (rest[i] > mx) mx = rest[i];
        push(&s, rest[i]);
        if (s.top == wid)
            while (s.top) putc(pop(&s), fout);
    }
    fclose(fout);
    free(s.slots);
    free(rest);

    printf("Mirrored %d x %d pixels, the brightest is %d\n", wid, hei, mx);
    return 0;
}
