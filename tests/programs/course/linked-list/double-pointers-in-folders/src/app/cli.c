#define _POSIX_C_SOURCE 200809L
#include "../../include/list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACE " \t\r\n"

int main(int argc, char **argv)
{
	Node *head = NULL;
	char *line = NULL;
	size_t cap = 0;

	(void)argc;
	(void)argv;
	while (getline(&line, &cap, stdin) != -1) {
		char *verb = strtok(line, SPACE);
		char *arg = verb ? strtok(NULL, SPACE) : NULL;

		if (!verb)
			continue;
		if (arg && !strcmp(verb, "add"))
			head = list_insert(head, (int)strtol(arg, NULL, 10));
		else if (arg && !strcmp(verb, "remove"))
			head = list_remove(head, (int)strtol(arg, NULL, 10));
		else if (!strcmp(verb, "print"))
			list_print(head);
		else if (!strcmp(verb, "length"))
			printf("Length: %d\n", list_length(head));
	}
	free(line);
	list_free(head);
	return EXIT_SUCCESS;
}
