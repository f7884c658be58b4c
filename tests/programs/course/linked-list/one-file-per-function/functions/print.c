#include <stdio.h>
#include "../list.h"

static void	put_number(long long n)
{
	if (n < 0)
	{
		putchar('-');
		n = -n;
	}
	if (n > 9)
		put_number(n / 10);
	putchar('0' + n % 10);
}

void	list_print(const Node *head)
{
	printf("List:");
	while (head)
	{
		putchar(' ');
		put_number(head->value);
		head = head->next;
	}
	putchar('\n');
}
