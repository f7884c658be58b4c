#include <stdio.h>
int a[4], c = 0;
void push(int x) { if (c < 4) { a[c++] = x; printf("Pushed: %d\n", x); } else puts("Stack is full."); }
void pop(void) { if (c > 0) printf("Popped: %d\n", a[--c]); else puts("Stack is empty."); }
void peek(void) { if (c > 0) printf("Top: %d\n", a[c - 1]); else puts("Stack is empty."); }
void show(void) {
    if (!c) { puts("Stack is empty."); return; }
    printf("Stack (top to bottom):");
    for (int i = 0; i < c; i++) printf(" %d", a[i]);
    puts("");
}
