#include <stdio.h>

int main(void)
{
    char text[200];
    int shift;
    printf("Mesage : ");
    fgets(text, sizeof text, stdin);
    printf("shift : ");
    scanf("%d", &shift);
    printf("Encripted : ");
    for (int i = 0; text[i] != '\0' && text[i] != '\n'; i++) {
        char c = text[i];
        if (c >= 'a' && c <= 'z')
            c = 'a' + (c - 'a' + shift) % 26;
        else if (c >= 'A' && c <= 'Z')
            c = 'A' + (c - 'A' + shift) % 26;
        putchar(c);
    }
    printf("\n");
    return 0;
}
