#include <stdio.h>
#define MAX 4
int stack[MAX], sp = -1;
int empty(void) { if (sp == -1) puts("Stack is empty"); return sp == -1; }
void push(int v) { if (sp == MAX - 1) { puts("Stack is full"); return; } stack[++sp] = v; printf("Pushed %d\n", v); }
void pop(void) { if (!empty()) printf("Popped %d\n", stack[sp--]); }
void peek(void) { if (!empty()) printf("Top: %d\n", stack[sp]); }
void show(void) {
    if (empty()) return;
    printf("Stack:");
    for (int k = sp; k >= 0; k--) printf(" %d", stack[k]);
    putchar('\n');
}
