#include <stdio.h>
#include <stdlib.h>

int rolldie();

static int
show(a, b)
	int a, b;
{
	(void) printf("Player rolled %d + %d = %d", a, b, a + b);
	return (a + b);
}

static void
sow(prompt)
	char *prompt;
{
	auto int seed;

	(void) fputs(prompt, stdout);
	if (fscanf(stdin, "%d", &seed) != 1)
		exit(1);
	srand((unsigned) seed);
}

int
rolldie
()
{
	register int n;

	while ((n = rand() % 010) > 05)
		;
	return (++n);
}

int
throwdice(point)
	int point;
{
	register int s;

	s = rolldie();
	s = show(s, rolldie());
	if (point)
		return (s == point ? 0 : s == 7 ? -1 : point);
	return (s == 7 || s == 11 ? 0 : s % 12 < 4 ? -1 : s);
}

int
main(argc, argv)
	int argc;
	char **argv;
{
	register int r, c;

	sow("Enter seed value: ");
	do {
		for (r = 0; (r = throwdice(r)) > 0; )
			puts(" roll again");
		printf(" %s wins!\nPlay again? ", r ? "House" : "Player");
		while ((c = getchar()) != EOF && c != 'y' && c != 'n')
			;
	} while (c == 'y');
	exit(0);
}
