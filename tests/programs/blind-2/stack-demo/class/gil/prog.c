#include <stdio.h>
int arr[4], len = 0;
void push(int v) { if (len < 4) arr[len++] = v; printf("Pushed %d onto the stack\n", v); }
void pop(void) { if (len) printf("Popped %d off the stack\n", arr[--len]); else puts("The stack is empty"); }
void peek(void) { if (len) printf("Top of stack: %d\n", arr[len - 1]); else puts("The stack is empty"); }
void show(void) {
    if (len == 0) { puts("The stack is empty"); return; }
    printf("Stack:");
    for (int j = 1; j <= len; j++) printf(" %d", arr[len - j]);
    puts("");
}
