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
main(argc, argv)
	int argc;
	char **argv;
{
	extern int throwdice();
	register int r;

	sow("Enter seed value: ");
	while ((r = throwdice()) > 0)
		puts(" roll again");
	printf(" %s wins!\n", r ? "House" : "Player");
	exit(0);
}

int
throwdice()
{
	register int s;

	s = rolldie();
	s = show(s, rolldie());
	return (s == 7 || s == 11 ? 0 : s % 12 < 4 ? -1 : s);
}
