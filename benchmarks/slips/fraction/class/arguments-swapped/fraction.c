#include <stdio.h>

int common(int u, int v);
void sumOf(int topA, int botA, int topB, int botB, int *topOut, int *botOut);

int main(void)
{
	int topA, botA, topB, botB;
	int top, bot;

	scanf("%d %d %d %d", &topA, &botA, &topB, &botB);
	if (!botA || !botB) {
		puts("Zero denominator");
		return 0;
	}

	sumOf(topA, topB, botA, botB, &top, &bot);

	if (bot != 1)
		printf("Sum: %d/%d\n", top, bot);
	else
		printf("Sum: %d\n", top);
	return 0;
}

void sumOf(int topA, int botA, int topB, int botB, int *topOut, int *botOut)
{
	int t = topA * botB + topB * botA;
	int b = botA * botB;
	*topOut = t / common(t, b);
	*botOut = b / common(t, b);
}

int common(int u, int v)
{
	if (u == 0)
		return v;
	return common(v % u, u);
}
