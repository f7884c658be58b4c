#include <stdio.h>
#include <stdlib.h>

int rolldie()
{
	int face;
retry:
	face = 1 + rand() % 8;
	if (face > 6) goto retry;
	return face;
}

int main()
{
	int seed, a, b, left = 5;
	printf("Enter seed value: ");
	if (scanf("%d", &seed) != 1) goto fail;
	srand(seed);
next:
	a = rolldie();
	b = rolldie();
	printf("Player rolled %d + %d = %d\n", a, b, a + b);
	if (--left) goto next;
	return 0;
fail:
	return 1;
}
