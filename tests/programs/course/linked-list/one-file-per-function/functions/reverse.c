#include "../list.h"

Node	*list_reverse(Node *head)
{
	Node	*last;

	if (!head || !head->next)
		return (head);
	last = list_reverse(head->next);
	head->next->next = head;
	head->next = 0;
	return (last);
}
