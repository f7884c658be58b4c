#include <ctype.h>

int count_words(const char *s) {
	int n = 0;
	for (; *s; s++) n += *s != ' ' && (s[1] == ' ' || !s[1]);
	return n;
}

void reverse(char *s) {
	char *e = s;
	while (*e) e++;
	while (e - s > 1) { --e; *s ^= *e; *e ^= *s; *s++ ^= *e; } // xor swap, no temp
}

void capitalise(char *s) {
	for (char p = ' '; *s; p = *s++)
		if (p == ' ') *s = toupper((unsigned char)*s);
}

double mean(const int *v, int n) {
	long long t = 0;
	for (const int *p = v + n; p != v;) t += *--p;
	return 1.0 * t / n;
}

int remove_all(int *v, int n, int x) {
	int *w = v;
	for (int *r = v; n--; r++) if (*r != x) *w++ = *r;
	return w - v;
}

// split in half so the stack is only log n deep
int largest(const int *v, int n) {
	if (n < 2) return *v;
	int a = largest(v, n / 2), b = largest(v + n / 2, n - n / 2);
	return a > b ? a : b;
}
