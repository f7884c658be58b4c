#include <stdio.h>

static void row(int size, int i)
{
    for (int j = 0; j < size - i; j++)
        putchar(' ');
    for (int j = 0; j < 2 * i - 1; j++)
        putchar('*');
    putchar('\n');
}

int main(void)
{
    int size;

    do {
        printf("Size (1-9): ");
        if (scanf("%d", &size) != 1)
            return 1;
    } while (size < 1 || size > 9);

    for (int i = 1; i <= size; i++)
        row(size, i);
    for (int i = size - 1; i >= 1; i--)
        row(size, i);
    return 0;
}
