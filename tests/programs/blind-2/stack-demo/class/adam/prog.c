#include <stdio.h>
int st[4], top = -1;
void push(int x) { if (top == 3) { puts("Stack overflow!"); return; } st[++top] = x; printf("%d pushed onto the stack\n", x); }
void pop(void) { if (top < 0) { puts("Stack underflow!"); return; } printf("%d popped from the stack\n", st[top--]); }
void peek(void) { if (top < 0) { puts("The stack is empty!"); return; } printf("%d is on top\n", st[top]); }
void show(void) {
    if (top < 0) { puts("The stack is empty!"); return; }
    puts("Stack contents:");
    for (int i = top; i > -1; i--) printf("%d\n", st[i]);
}
