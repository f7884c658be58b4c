#include <stdio.h>
#include <string.h>

int main(void)
{
    char text[100];
    int shift, letters = 0;

    printf("Message: ");
    if (fgets(text, sizeof text, stdin) == NULL)
        return 1;
    text[strcspn(text, "\n")] = '\0';
    printf("Shift: ");
    scanf("%d", &shift);

    for (int i = 0; text[i] != '\0'; i++) {
        if (text[i] >= 'a' && text[i] <= 'z') {
            text[i] = 'a' + (text[i] - 'a' + shift) % 26;
            letters++;
        } else if (text[i] >= 'A' && text[i] <= 'Z') {
            text[i] = 'A' + (text[i] - 'A' + shift) % 26;
            letters++;
        }
    }
    printf("Coded: %s\n", text);
    printf("Letters: %d of %d\n", letters, (int)strlen(text));
    return 0;
}
