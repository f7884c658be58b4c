#include "list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int starts_with(const char *s, const char *prefix) {
    return strncmp(s, prefix, strlen(prefix)) == 0;
}

int main(void) {
    Node *head = NULL;
    char buf[64];
    while (fgets(buf, sizeof(buf), stdin)) {
        if (starts_with(buf, "add ")) head = list_insert(head, atoi(buf + 4));
        else if (starts_with(buf, "remove ")) head = list_remove(head, atoi(buf + 7));
        else if (starts_with(buf, "print")) list_print(head);
        else if (starts_with(buf, "length")) printf("Length: %d\n", list_length(head));
    }
    list_free(head);
    return 0;
}
