#include "../../include/list.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

/*
 * `link` always points at the pointer that has to change,
 * so the head is not a special case.
 */
Node *list_insert(Node *head, int value)
{
	Node **link = &head;
	Node *fresh = calloc(1, sizeof(*fresh));

	assert(fresh);
	while (*link && (*link)->value < value)
		link = &(*link)->next;
	fresh->value = value;
	fresh->next = *link;
	*link = fresh;
	return head;
}

static Node *detach(Node **link)
{
	Node *n = *link;

	if (n)
		*link = n->next;
	return n;
}

Node *list_remove(Node *head, int value)
{
	Node **link = &head;

	while (*link && (*link)->value != value)
		link = &(*link)->next;
	free(detach(link)); /* free(NULL) is fine */
	return head;
}

Node *list_reverse(Node *head)
{
	Node *out = NULL, *n;

	while ((n = detach(&head))) {
		n->next = out;
		out = n;
	}
	return out;
}

int list_length(const Node *head)
{
	int len;

	for (len = 0; head; ++len)
		head = head->next;
	return len;
}

void list_print(const Node *head)
{
	fputs("List:", stdout);
	for (const Node *n = head; n; n = n->next)
		fprintf(stdout, " %d", n->value);
	fputc('\n', stdout);
}

void list_free(Node *head)
{
	while (head)
		free(detach(&head));
}
