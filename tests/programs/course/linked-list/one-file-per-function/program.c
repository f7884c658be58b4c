#include <stdio.h>
#include <stdlib.h>
#include "list.h"

static Node	*run(Node *lst, char *line)
{
	if (line[0] == 'a')
		return (list_insert(lst, atoi(line + 3)));
	if (line[0] == 'r')
		return (list_remove(lst, atoi(line + 6)));
	if (line[0] == 'p')
		list_print(lst);
	if (line[0] == 'l')
		printf("Length: %d\n", list_length(lst));
	return (lst);
}

int	main(void)
{
	char	line[256];
	Node	*lst;

	lst = NULL;
	while (fgets(line, 256, stdin))
		lst = run(lst, line);
	list_free(lst);
	return (0);
}
