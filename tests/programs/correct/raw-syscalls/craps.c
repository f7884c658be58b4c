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

int throwdice()
{
	int s = pair();
	if (memchr("\7\13", s, 2)) return 0;
	return memchr("\2\3\14", s, 3) ? -1 : s;
}

int main(void)
{
	int r;
	seed();
	while ((r = throwdice()) > 0) out(" roll again\n");
	out(r ? " House wins!\n" : " Player wins!\n");
	_exit(0);
}
