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

int throwdice()
{
	int a = rolldie(), b = rolldie(), s = a + b;
	printf("Player rolled %d + %d = %d ", a, b, s);
	if (s == 7 || s == 11) goto win;
	if (s < 4 || s == 12) goto lose;
	puts("roll again");
	return s;
win:
	puts("Player wins!");
	return 0;
lose:
	puts("House wins!");
	return -1;
}

int main()
{
	int seed;
	printf("Enter seed value: ");
	if (scanf("%d", &seed) != 1) return 1;
	srand(seed);
again:
	if (throwdice() > 0) goto again;
	return 0;
}
