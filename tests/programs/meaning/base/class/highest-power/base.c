#include <stdio.h>

/* gives -1 if it is not a proper number */
long long toNumber(char s[])
{
	long long v = 0;
	int i = 0;
	do
	{
		if (s[i] < '0' || s[i] > '9')
			return -1;
		v = v * 10 + (s[i] - '0');
		if (v > 2147483647)
			return -1;
		i++;
	} while (s[i] != '\0');
	return v;
}

int main(int argc, char *argv[])
{
	if (argc != 3 || toNumber(argv[1]) == -1 || toNumber(argv[2]) < 2 || toNumber(argv[2]) > 16)
	{
		printf("Usage: base N BASE\n");
		return 1;
	}
	long long rest = toNumber(argv[1]), radix = toNumber(argv[2]), power = 1;
	while (power * radix <= rest)
		power *= radix;
	for (; power > 0; power /= radix)
	{
		int d = rest / power;
		printf("%c", d < 10 ? '0' + d : 'A' + d - 10);
		rest %= power;
	}
	return 0;
}
