#include <stdio.h>
#include <string.h>

#include "list.h"

#define MAX_LINE 128

int main(void)
{
    char line[MAX_LINE];
    Node *list = NULL;

    while (fgets(line, sizeof line, stdin) != NULL) {
        int n;
        if (sscanf(line, "add %d", &n) == 1)
            list = list_insert(list, n);
        else if (sscanf(line, "remove %d", &n) == 1)
            list = list_remove(list, n);
        else if (strncmp(line, "print", 5) == 0)
            list_print(list);
        else if (strncmp(line, "length", 6) == 0)
            printf("Length: %d\n", list_length(list));
    }

    list_free(list);
    return 0;
}
