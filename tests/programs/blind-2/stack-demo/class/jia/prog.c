#include <stdio.h>
int v[4], h = 0;
void push(int x) { if (h != 4) { v[h++] = x; printf("PUSHED: %d\n", x); } else puts("** STACK FULL **"); }
void pop(void) { if (h != 0) printf("POPED: %d\n", v[--h]); else puts("** STACK EMTPY **"); }
void peek(void) { if (h != 0) printf("TOP: %d\n", v[h - 1]); else puts("** STACK EMTPY **"); }
void show(void) {
    if (h == 0) { puts("** STACK EMTPY **"); return; }
    puts("--- STACK ---");
    for (int i = h - 1; i >= 0; i--) printf("| %3d |\n", v[i]);
    puts("-------------");
}
