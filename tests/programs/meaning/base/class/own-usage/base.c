#include <stdio.h>
#include <stdlib.h>

int help(void) {
	printf("usage: ./base <number> <base>\n");
	printf("the base has to be between 2 and 16\n");
	return 1;
}

char symbol(int d) {
	if (d <= 9) return '0' + d;
	else return 'A' + (d - 10);
}

void convert(long n, long base) {
	if (n / base != 0) {
		convert(n / base, base);
	}
	putchar(symbol(n % base));
}

int main(int argc, char *argv[]) {
	char *stop;
	if (argc < 3 || argc > 3) return help();
	long n = strtol(argv[1], &stop, 10);
	if (stop == argv[1] || *stop != '\0' || n < 0) return help();
	long base = strtol(argv[2], &stop, 10);
	if (*stop != '\0' || base <= 1 || base >= 17) return help();
	convert(n, base);
	putchar('\n');
	return 0;
}
