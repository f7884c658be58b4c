#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void out(const char *s)
{
	size_t left = strlen(s);
	while (left) {
		ssize_t n = write(1, s, left);
		if (n < 0) _exit(1);
		s += n;
		left -= (size_t)n;
	}
}

static int in(void)
{
	unsigned char c;
	return read(0, &c, 1) == 1 ? c : -1;
}

static void seed(void)
{
	unsigned n = 0;
	int c, minus = 0;
	out("Enter seed value: ");
	while ((c = in()) != -1 && c != '\n') {
		if (c == '-') minus = 1;
		if (c >= '0' && c <= '9') n = n * 10 + (unsigned)(c - '0');
	}
	srand(minus ? 0u - n : n);
}

int rolldie()
{
	int n = 7;
	while (n > 6) n = 1 + (rand() & 7);
	return n;
}

static int pair(void)
{
	char text[] = "Player rolled ? + ? = ??";
	int a = rolldie(), b = rolldie(), s = a + b;
	text[14] = (char)('0' + a);
	text[18] = (char)('0' + b);
	text[22] = (char)('0' + (s > 9 ? 1 : s));
	text[23] = (char)(s > 9 ? '0' + s - 10 : 0);
	out(text);
	return s;
}

static int wants_more(void)
{
	int c, yes = 0;
	out("Play again? ");
	while ((c = in()) != -1 && c != '\n') yes |= c == 'y';
	return yes;
}

int main(void)
{
	seed();
	do {
		char good[3] = "\7\13", bad[4] = "\2\3\14";
		int s, first = 1;
		while (s = pair(), !strchr(good, s) && !strchr(bad, s)) {
			out(" roll again\n");
			if (first) {
				good[0] = (char)s;
				bad[0] = 7;
				good[1] = bad[1] = 0;
				first = 0;
			}
		}
		out(strchr(good, s) ? " Player wins!\n" : " House wins!\n");
	} while (wants_more());
	_exit(0);
}
