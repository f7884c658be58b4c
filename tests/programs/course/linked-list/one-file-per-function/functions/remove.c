#include <stdlib.h>
#include "../list.h"

static Node	*drop(Node *node)
{
	Node	*after;

	after = node->next;
	free(node);
	return (after);
}

Node	*list_remove(Node *head, int value)
{
	Node	*it;

	if (!head)
		return (0);
	if (head->value == value)
		return (drop(head));
	it = head;
	while (it->next && it->next->value != value)
		it = it->next;
	if (it->next)
		it->next = drop(it->next);
	return (head);
}
