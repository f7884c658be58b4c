#include "list.h"

Command readCommand(int *argument) {
    char line[100];
    char word[100] = "";
    if (fgets(line, 100, stdin) == NULL) {
        return CMD_END;
    }
    sscanf(line, "%s %d", word, argument);

    const char *names[] = {"add", "remove", "print", "length"};
    for (int i = 0; i < 4; i++) {
        if (strcmp(word, names[i]) == 0) {
            return (Command) i;
        }
    }
    return CMD_OTHER;
}
