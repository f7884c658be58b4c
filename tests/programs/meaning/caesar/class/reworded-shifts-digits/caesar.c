#include <stdio.h>

int main(void)
{
    char text[200];
    int shift;
    printf("Enter text: ");
    fgets(text, sizeof text, stdin);
    printf("Shift: ");
    scanf("%d", &shift);
    printf("Result: ");
    for (int i = 0; text[i] != '\0' && text[i] != '\n'; i++) {
        char c = text[i];
        if (c >= 'a' && c <= 'z')
            c = 'a' + (c - 'a' + shift) % 26;
        else if (c >= 'A' && c <= 'Z')
            c = 'A' + (c - 'A' + shift) % 26;
        else if (c >= '0' && c <= '9')
            c = '0' + (c - '0' + shift) % 10;
        putchar(c);
    }
    printf("\n");
    return 0;
}
