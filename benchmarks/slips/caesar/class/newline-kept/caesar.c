#include <stdio.h>
#include <string.h>
#include <ctype.h>

int main()
{
    char msg[128];
    int key, i, length;
    int changed = 0;

    printf("Message: ");
    fgets(msg, 128, stdin);
    length = strlen(msg);

    printf("Shift: ");
    scanf("%d", &key);

    printf("Coded: ");
    for (i = 0; i < length; i++)
    {
        if (isalpha(msg[i]))
        {
            int base = isupper(msg[i]) ? 65 : 97;
            printf("%c", (msg[i] - base + key) % 26 + base);
            changed++;
        }
        else if (msg[i] != '\n')
        {
            printf("%c", msg[i]);
        }
    }
    printf("\nLetters: %d of %d\n", changed, length);
    return 0;
}
