// Lab 3
#include <stdio.h>
#include <stdbool.h>

int main()
{
	int input = 0;
	while (true)
	{
		printf("Which year do you want to check? ");
		scanf("%d", &input);
		if (input > 0)
			break;
		printf("Sorry, positive years only.\n");
	}
	bool leap = input % 4 == 0;
	if (input % 100 == 0 && input % 400 != 0)
		leap = false;
	printf("The year %d %s a leap year!\n", input, leap ? "is" : "isn't");
	return 0;
}
