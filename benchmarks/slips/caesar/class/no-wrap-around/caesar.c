#include <stdio.h>
#include <string.h>
#include <ctype.h>

int main(void)
{
    char phrase[256];
    char secret[256];
    int amount;
    int letterTotal = 0;

    printf("Type your message: ");
    fgets(phrase, sizeof(phrase), stdin);
    int end = strcspn(phrase, "\n");
    phrase[end] = 0;
    printf("Shift by how many? ");
    scanf("%d", &amount);
    amount = amount % 26;

    strcpy(secret, phrase);
    int j = 0;
    while (j < end)
    {
        if (isalpha(phrase[j]))
        {
            secret[j] = phrase[j] + amount;
            letterTotal++;
        }
        j++;
    }

    printf("Secret message: ");
    puts(secret);
    printf("%d letters out of %d\n", letterTotal, end);
    return 0;
}
