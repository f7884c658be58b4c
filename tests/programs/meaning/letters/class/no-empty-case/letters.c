#include <stdio.h>
#include <ctype.h>

int indexOfMax(int values[], int size) {
    int where = 0;
    for (int i = 1; i < size; ++i)
        if (values[i] > values[where])
            where = i;
    return where;
}

int main() {
    int histogram[26] = {0};
    char word[500];

    // go one word at a time
    while (scanf("%499s", word) == 1)
        for (int i = 0; word[i]; ++i)
            if (isalpha(word[i]))
                ++histogram[tolower(word[i]) - 'a'];

    for (int i = 0; i < 26; ++i)
        if (histogram[i] != 0)
            printf("%c: %d\n", 'a' + i, histogram[i]);

    printf("Most common letter: %c\n", 'a' + indexOfMax(histogram, 26));
    return 0;
}
