#include <stdio.h>
int stk[4], t = 0;
void push(int v) { if (t == 4) { puts("Error: stack underflow"); return; } stk[t] = v; t++; printf("Pushed %d\n", v); }
void pop(void) { if (t == 0) { puts("Error: stack overflow"); return; } t--; printf("Popped %d\n", stk[t]); }
void peek(void) { if (t == 0) puts("Stack is empty"); else printf("Top is %d\n", stk[t - 1]); }
void show(void) {
    int i = t;
    if (t == 0) { puts("Stack is empty"); return; }
    printf("Stack: ");
    while (i--) printf("%d ", stk[i]);
    printf("\n");
}
