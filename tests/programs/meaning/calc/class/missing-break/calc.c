#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char *argv[])
{
	const char *names[] = {"add", "sub", "mul", "div"};
	int which = -1;
	for (int i = 0; argc == 4 && i < 4; i++)
		if (strcmp(argv[2], names[i]) == 0)
			which = i;
	if (which < 0)
	{
		printf("Usage: calc NUMBER add|sub|mul|div NUMBER\n");
		return EXIT_FAILURE;
	}
	double n1 = atof(argv[1]), n2 = atof(argv[3]);
	switch (which)
	{
	case 0: n1 += n2; break;
	case 1: n1 -= n2;
	case 2: n1 *= n2; break;
	default:
		if (n2 == 0)
		{
			printf("Error: division by zero\n");
			return EXIT_FAILURE;
		}
		n1 /= n2;
	}
	printf("Result: %.2f", n1);
	return EXIT_SUCCESS;
}
