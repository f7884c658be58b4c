#include <stdio.h>
#include <string.h>

#include "list.h"

int main(void) {
    Node *list = NULL;
    char command[16];
    int value;
    while (scanf("%15s", command) == 1) {
        if (strcmp(command, "add") == 0 && scanf("%d", &value) == 1) {
            list = list_insert(list, value);
        } else if (strcmp(command, "remove") == 0 && scanf("%d", &value) == 1) {
            list = list_remove(list, value);
        } else if (strcmp(command, "length") == 0) {
            printf("Length: %d\n", list_length(list));
        } else if (strcmp(command, "print") == 0) {
            list_print(list);
        }
    }
    list_free(list);
    return 0;
}
