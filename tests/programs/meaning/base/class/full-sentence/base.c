#include <stdio.h>

int main(int argc, char *argv[])
{
    int value, base;
    char junk;

    if (argc != 3 ||
        sscanf(argv[1], "%d%c", &value, &junk) != 1 ||
        sscanf(argv[2], "%d%c", &base, &junk) != 1 ||
        value < 0 || base < 2 || base > 16)
    {
        printf("Usage: base N BASE\n");
        return 1;
    }

    printf("%d in base %d is ", value, base);

    int stack[32];
    int height = 0;
    do
    {
        stack[height] = value % base;
        height++;
        value /= base;
    }
    while (value);

    for (int i = height - 1; i >= 0; i--)
    {
        printf("%X", stack[i]);
    }
    printf("\n");
    return 0;
}
