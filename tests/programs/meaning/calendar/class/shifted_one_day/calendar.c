#include <stdio.h>

void printMonth(int count, int offset)
{
	printf("\nYour calendar:\n");
	printf("Su Mo Tu We Th Fr Sa\n");
	for (int box = 0; box < count + offset; box++)
	{
		if (box < offset)
			printf("   ");
		else
			printf("%2d ", box - offset + 1);
		if (box % 7 == 6)
			printf("\n");
	}
	printf("\n");
}

int main()
{
	int count, weekday;
	printf("Number of days in this month? ");
	scanf("%d", &count);
	printf("First weekday? ");
	scanf("%d", &weekday);
	printMonth(count, weekday % 7);
	return 0;
}
