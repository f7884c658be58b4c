#include <stdio.h>
#include <string.h>

/* Encodes the sentence and returns how many letters it has. */
int encode(char sentence[], int offset)
{
    int size = sizeof(sentence);
    int found = 0;

    for (int idx = 0; idx < size; ++idx) {
        char old = sentence[idx];
        if ('A' <= old && old <= 'Z') {
            sentence[idx] = (old - 'A' + offset) % 26 + 'A';
            ++found;
        }
        if ('a' <= old && old <= 'z') {
            sentence[idx] = (old - 'a' + offset) % 26 + 'a';
            ++found;
        }
    }
    return found;
}

int main(void)
{
    char sentence[101] = "";
    int offset;

    printf("Message: ");
    fgets(sentence, 101, stdin);
    sentence[strlen(sentence) - 1] = '\0';

    printf("Shift: ");
    scanf("%d", &offset);

    int found = encode(sentence, offset);
    int whole = strlen(sentence);

    printf("Coded: %s\n", sentence);
    printf("Letters: %d of %d\n", found, whole);
    return 0;
}
