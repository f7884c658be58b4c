#include <ctype.h>
#include <stdio.h>

/* Case is ignored. A tie goes to the letter that is first in the alphabet. */
int main(void)
{
    int count[26] = {0};
    int c, best = 0;

    while ((c = getchar()) != EOF)
        if (isalpha(c))
            count[tolower(c) - 'a']++;

    for (int i = 0; i < 26; i++) {
        if (count[i] > 0)
            printf("%c: %d\n", 'a' + i, count[i]);
        if (count[i] > count[best])
            best = i;
    }

    if (count[best] == 0)
        printf("No letters found.\n");
    else
        printf("Most common letter: %c\n", 'a' + best);
    return 0;
}
