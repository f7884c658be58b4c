#include <stdio.h>
#include <ctype.h>

int main()
{
    int occurs[26] = {0};
    int input = getchar();

    while (input != EOF)
    {
        if (isupper(input))
            occurs[input - 'A']++;
        if (islower(input))
            occurs[input - 'a']++;
        input = getchar();
    }

    int record = 1;
    char holder = 0;
    for (int x = 0; x < 26; x++)
    {
        if (occurs[x] >= record)
        {
            record = occurs[x];
            holder = 'a' + x;
        }
        if (occurs[x])
            printf("%c: %d\n", 'a' + x, occurs[x]);
    }

    if (holder)
        printf("Most common letter: %c\n", holder);
    else
        printf("No letters found.\n");
    return 0;
}
