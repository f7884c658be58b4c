#include <stdio.h>
#include <string.h>
#include "list.h"

// Driver code
int main()
{
    struct node* head = NULL;
    char op[12];
    int key;
    while (scanf(" %11s", op) == 1) {
        if (strcmp(op, "length") == 0)
            printf("Length: %d\n", list_length(head));
        else if (strcmp(op, "print") == 0)
            list_print(head);
        else if (scanf("%d", &key) != 1)
            break;
        else if (strcmp(op, "add") == 0)
            list_insert(&head, key);
        else
            list_remove(&head, key);
    }
    list_free(head);
    return 0;
}
