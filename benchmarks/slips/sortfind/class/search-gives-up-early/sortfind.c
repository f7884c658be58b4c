#include <stdio.h>

void sort(int v[], int len);
int search(int v[], int len, int item);

int main(void)
{
	int v[50];
	int len, item;

	scanf("%d", &len);
	for (int i = 0; i < len; ++i)
		scanf("%d", v + i);
	scanf("%d", &item);

	sort(v, len);
	printf("Sorted:");
	for (int i = 0; i < len; ++i)
		printf(" %d", v[i]);
	putchar('\n');

	int where = search(v, len, item);
	if (where == -1)
		puts("Not found");
	else
		printf("Found at position %d\n", where + 1);
	return 0;
}

void sort(int v[], int len)
{
	for (int i = 0; i < len; ++i)
		for (int j = i + 1; j < len; ++j)
			if (v[j] < v[i]) {
				int t = v[j];
				v[j] = v[i];
				v[i] = t;
			}
}

int search(int v[], int len, int item)
{
	for (int i = 0; i < len; ++i) {
		if (v[i] == item)
			return i;
		else
			return -1;
	}
	return -1;
}
