#include <stdio.h>
int data[4], size = 0;
void push(int v) { if (size >= 4) printf("Cannot push %d, the stack is full\n", v); else { data[size++] = v; printf("push(%d)\n", v); } }
void pop(void) { if (size == 0) puts("Cannot pop, the stack is empty"); else { size--; printf("pop() -> %d\n", data[size]); } }
void peek(void) { if (size == 0) puts("Cannot peek, the stack is empty"); else printf("peek() -> %d\n", data[size - 1]); }
void show(void) {
    if (size == 0) { puts("(empty)"); return; }
    printf("[");
    for (int i = size - 1; i >= 0; i--) printf("%d%s", data[i], i ? ", " : "]\n");
}
