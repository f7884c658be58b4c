#include <stdlib.h>
#include "../list.h"

Node	*list_insert(Node *head, int value)
{
	Node	*new;
	Node	*it;

	new = malloc(sizeof(Node));
	if (!new)
		return (head);
	new->value = value;
	new->next = head;
	if (!head || head->value >= value)
		return (new);
	it = head;
	while (it->next && it->next->value < value)
		it = it->next;
	new->next = it->next;
	it->next = new;
	return (head);
}
