// Lab 3
#include <stdio.h>
#include <stdbool.h>

int main()
{
	int input = 0;
	while (true)
	{
		printf("Enter a year: ");
		scanf("%d", &input);
		if (input >= 0)
			break;
		printf("The year must be positive.\n");
	}
	bool leap = input % 4 == 0;
	if (input % 100 == 0 && input % 400 != 0)
		leap = false;
	printf("%d is %s leap year.", input, leap ? "a" : "not a");
	return 0;
}
