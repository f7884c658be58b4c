#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

int main(int argc, char *argv[])
{
    if (argc != 3 || !isdigit(argv[1][0]))
    {
        printf("Usage: base N BASE\n");
        return 1;
    }
    int number = atoi(argv[1]);
    int base = atoi(argv[2]);
    if (base < 2 || base > 16)
    {
        printf("Usage: base N BASE\n");
        return 1;
    }

    char result[33];
    int n = 0;
    while (number > 0)
    {
        int rem = number % base;
        result[n++] = rem < 10 ? rem + '0' : rem - 10 + 'A';
        number /= base;
    }
    for (int i = n - 1; i >= 0; i--)
    {
        printf("%c", result[i]);
    }
    printf("\n");
    return 0;
}
