#include <stdio.h>

int main(void)
{
    char text[200];
    int shift;
    printf("Message: ");
    fgets(text, sizeof text, stdin);
    printf("Shift: ");
    scanf("%d", &shift);
    printf("Encrypted: ");
    for (char *p = text; *p && *p != '\n'; p++) {
        char c = *p;
        if (c >= 'a' && c <= 'z')
            c = 'a' + (c - 'a' + shift) % 26;
        else if (c >= 'A' && c <= 'Z')
            c = 'A' + (c - 'A' + shift) % 26;
        putchar(c);
    }
    printf("\n");
    return 0;
}
