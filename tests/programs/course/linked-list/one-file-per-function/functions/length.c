#include "../list.h"

int	list_length(const Node *head)
{
	int	i;

	i = 0;
	while (head && ++i)
		head = head->next;
	return (i);
}
