#include <stdio.h>
#include "list.h"

int main() {
    Node *h = 0; char s[99]; int v;
    while (fgets(s, 99, stdin)) {
        if (sscanf(s, "add%d", &v) > 0) h = list_insert(h, v);
        else if (sscanf(s, "remove%d", &v) > 0) h = list_remove(h, v);
        else if (*s == 'p') list_print(h);
        else if (*s == 'l') printf("length = %d\n", list_length(h));
    }
    list_free(h);
    return 0;
}
