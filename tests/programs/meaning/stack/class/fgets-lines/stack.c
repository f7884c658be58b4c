#include <stdio.h>
#include <string.h>

int main(void)
{
	char line[200], op[200];
	int s[5] = {0};
	int used = 0;

	while (fgets(line, sizeof line, stdin))
	{
		int arg = 0;
		if (sscanf(line, "%s %d", op, &arg) < 1)
			continue; /* blank line */

		int isPop = strcmp(op, "pop") == 0;
		int isTop = strcmp(op, "top") == 0;

		if ((isPop || isTop) && used == 0)
			puts("Error: stack is empty");
		else if (isPop || isTop)
		{
			printf("%s %d\n", isPop ? "Popped" : "Top:", s[used - 1]);
			used -= isPop;
		}
		else if (strcmp(op, "size") == 0)
			printf("Size: %d\n", used);
		else if (strcmp(op, "push") != 0)
			puts("Error: unknown command");
		else if (used < 5)
			s[used++] = arg;
		else
			puts("Error: stack is full");
	}
	return 0;
}
