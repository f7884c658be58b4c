#include <stdio.h>
/* A stack of at most 4 ints. show lists it from the top down. */
static int s[4], n = 0;
void push(int v) { if (n == 4) printf("Stack is full\n"); else { s[n++] = v; printf("Pushed %d\n", v); } }
void pop(void) { if (n == 0) printf("Stack is empty\n"); else printf("Popped %d\n", s[--n]); }
void peek(void) { if (n == 0) printf("Stack is empty\n"); else printf("Top: %d\n", s[n - 1]); }
void show(void) {
    if (n == 0) { printf("Stack is empty\n"); return; }
    printf("Stack:");
    for (int i = n - 1; i >= 0; i--) printf(" %d", s[i]);
    printf("\n");
}
