#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "list.h"

char *get_word(void);

int main(void)
{
    Node *list = NULL;
    char *word;

    while ((word = get_word()) != NULL)
    {
        if (strcmp(word, "add") == 0)
        {
            list = list_insert(list, atoi(get_word()));
        }
        else if (strcmp(word, "remove") == 0)
        {
            list = list_remove(list, atoi(get_word()));
        }
        else if (strcmp(word, "print") == 0)
        {
            list_print(list);
        }
        else if (strcmp(word, "length") == 0)
        {
            printf("Length: %i\n", list_length(list));
        }
        free(word);
    }

    // Free memory
    list_free(list);
}

// Gets the next word that was typed
char *get_word(void)
{
    char *s = malloc(40);
    if (scanf("%39s", s) != 1)
    {
        free(s);
        return NULL;
    }
    return s;
}
