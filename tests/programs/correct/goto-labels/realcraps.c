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
	int seed, a, b, point;
	char answer;
	printf("Enter seed value: ");
	if (scanf("%d", &seed) != 1) return 1;
	srand(seed);
game:
	point = 0;
shoot:
	a = rolldie();
	b = rolldie();
	printf("Player rolled %d + %d = %d ", a, b, a + b);
	if (point) goto later;
	if (a + b == 7 || a + b == 11) goto win;
	if (a + b < 4 || a + b == 12) goto lose;
	point = a + b;
	goto neither;
later:
	if (a + b == point) goto win;
	if (a + b == 7) goto lose;
neither:
	puts("roll again");
	goto shoot;
win:
	puts("Player wins!");
	goto ask;
lose:
	puts("House wins!");
ask:
	printf("Play again? ");
	if (scanf(" %c", &answer) == 1 && answer == 'y') goto game;
	return 0;
}
