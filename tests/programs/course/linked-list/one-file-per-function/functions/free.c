#include <stdlib.h>
#include "../list.h"

void	list_free(Node *head)
{
	Node	*tmp;

	while (head)
	{
		tmp = head->next;
		free(head);
		head = tmp;
	}
}
