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
	register int i, a;

	sow("Enter seed value: ");
	for (i = 0; i < 5; i++) {
		a = rolldie();
		show(a, rolldie());
		putchar('\n');
	}
	exit(0);
}
