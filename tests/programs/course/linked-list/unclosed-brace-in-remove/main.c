#include <stdio.h>
#include <string.h>
#include "list.h"

int main() {
Node *mylist = NULL;
char what[30];
int num;
while (scanf("%s", what) == 1) {
    if (strcmp(what, "add") == 0) { scanf("%d", &num); mylist = list_insert(mylist, num); }
    if (strcmp(what, "remove") == 0) { scanf("%d", &num); mylist = list_remove(mylist, num); }
    if (strcmp(what, "print") == 0) list_print(mylist);
    if (strcmp(what, "length") == 0) printf("Length: %d\n", list_length(mylist));
}
list_free(mylist);
return 0;
}
