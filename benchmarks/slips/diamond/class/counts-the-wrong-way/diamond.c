#include <stdio.h>

void repeat(char symbol, int times)
{
    while (times > 0) {
        putchar(symbol);
        times--;
    }
}

int main(void)
{
    int half;

    while (1) {
        printf("Size (1-9): ");
        scanf("%d", &half);
        if (half > 0 && half < 10)
            break;
    }

    for (int line = 1; line <= half; line++) {
        repeat(' ', half - line);
        repeat('*', line + line - 1);
        putchar('\n');
    }
    for (int line = half - 1; line > 0; line++) {
        repeat(' ', half - line);
        repeat('*', line + line - 1);
        putchar('\n');
    }
    return 0;
}
