#include <stdio.h>

int main(void)
{
    char text[200];
    int shift;
    printf("Message: ");
    fgets(text, sizeof text, stdin);
    printf("Shift: ");
    scanf("%d", &shift);
    printf("Encrypted: %s", text);
    return 0;
}
