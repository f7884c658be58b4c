#include <stdio.h>
#define N 10

int table[N][N];
int nr, nc;

int rowTotal(int which)
{
	int t = 0;
	for (int k = 0; k < nc; k++)
		t += table[which][k];
	return t;
}

int colTotal(int which)
{
	int t = 0;
	for (int k = 0; k < nc; k++)
		t += table[k][which];
	return t;
}

int main(void)
{
	int p, q, tp = 0, tq = 0;

	scanf("%d", &nr);
	scanf("%d", &nc);
	for (p = 0; p < nr; p++)
		for (q = 0; q < nc; q++)
			scanf("%d", &table[p][q]);

	printf("Row sums:");
	for (p = 0; p < nr; p++)
		printf(" %d", rowTotal(p));
	printf("\nColumn sums:");
	for (q = 0; q < nc; q++)
		printf(" %d", colTotal(q));

	for (p = 0; p < nr; p++)
		for (q = 0; q < nc; q++)
			if (table[p][q] > table[tp][tq]) {
				tp = p;
				tq = q;
			}
	printf("\nLargest: %d at row %d, column %d\n", table[tp][tq], tp + 1, tq + 1);
	return 0;
}
