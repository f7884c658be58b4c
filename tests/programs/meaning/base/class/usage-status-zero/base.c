#include <stdio.h>
#include <stdlib.h>

const char *SYMBOLS = "0123456789ABCDEF";

void printDigits(int v, int radix)
{
	if (v < radix) {
		printf("%c", SYMBOLS[v]);
	} else {
		printDigits(v / radix, radix);
		printDigits(v % radix, radix);
	}
}

int argsOk(int argc, char *argv[])
{
	if (argc != 3) return 0;
	for (char *p = argv[1]; *p; p++)
		if (*p < '0' || *p > '9') return 0;
	return atoi(argv[2]) >= 2 && atoi(argv[2]) <= 16;
}

int main(int argc, char *argv[])
{
	if (argsOk(argc, argv)) {
		printDigits(atoi(argv[1]), atoi(argv[2]));
		printf("\n");
	} else {
		printf("Usage: base N BASE\n");
	}
	return 0;
}
