#include <stdio.h>
#include <string.h>
#define IS(x) (strcmp(c,x)==0)
int v[5], p;
char c[99];
int main() {
    for (int t; scanf("%98s", c) == 1;) {
        if (IS("size")) printf("%d\n", p);
        else if (IS("top")) { if (p) printf("%d\n", v[p-1]); else puts("empty"); }
        else if (IS("pop")) { if (p) printf("%d\n", v[--p]); else puts("empty"); }
        else if (IS("push")) {
            scanf("%d", &t);
            if (p < 5) v[p++] = t; else puts("full");
        }
        else puts("unknown");
    }
}
