#include <stdio.h>
int s[4], used = 0;
void push(int v) { if (used == 4) { puts("Stack is full"); return; } s[used++] = v; printf("Pushed %d (size now %d)\n", v, used); }
void pop(void) { if (!used) { puts("Stack is empty"); return; } used--; printf("Popped %d (size now %d)\n", s[used], used); }
void peek(void) { if (!used) { puts("Stack is empty"); return; } printf("Top: %d\n", s[used - 1]); }
void show(void) {
    if (!used) { puts("Stack is empty"); return; }
    printf("Stack from top to bottom:");
    for (int i = used - 1; i >= 0; --i) printf(" %d", s[i]);
    puts("");
}
