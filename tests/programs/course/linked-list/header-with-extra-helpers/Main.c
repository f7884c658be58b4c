#include "list.h"

int main(void) {
    Node *numbers = NULL;
    int argument = 0;
    while (true) {
        switch (readCommand(&argument)) {
            case CMD_ADD:    numbers = list_insert(numbers, argument); break;
            case CMD_REMOVE: numbers = list_remove(numbers, argument); break;
            case CMD_PRINT:  list_print(numbers); break;
            case CMD_LENGTH: printf("Length: %d\n", list_length(numbers)); break;
            case CMD_OTHER:  break;
            case CMD_END:    list_free(numbers); return 0;
        }
    }
}
