#include <stdio.h>
int box[4], p = 0;
void push(int v) { if (p > 3) puts("stack is full"); else { box[p++] = v; printf("pushed %d\n", v); } }
void pop(void) { if (p < 1) puts("stack is empty"); else printf("popped %d\n", box[--p]); }
void peek(void) { if (p < 1) puts("stack is not empty"); else printf("top = %d\n", box[p - 1]); }
void show(void) {
    if (p < 1) { puts("stack is empty"); return; }
    printf("stack =");
    for (int i = p - 1; i >= 0; i--) printf(" %d", box[i]);
    printf("\n");
}
