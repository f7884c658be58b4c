#include <stdio.h>
int items[4], count = 0;
void push(int n) { if (count == 4) puts("No more room"); else { items[count++] = n; printf("Added %d\n", n); } }
void pop(void) { if (count == 0) puts("Nothing to remove"); else printf("Removed %d\n", items[--count]); }
void peek(void) { if (count == 0) puts("Nothing on the stack"); else printf("The top item is %d\n", items[count - 1]); }
void show(void) {
    if (count == 0) { puts("Nothing on the stack"); return; }
    printf("Items: ");
    for (int i = count; i > 0; i--) printf("%d%s", items[i - 1], i > 1 ? " -> " : "\n");
}
