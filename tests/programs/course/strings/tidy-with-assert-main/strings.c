/* Lab 5: strings and arrays */
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

int count_words(const char *text);
void reverse(char *text);
void capitalise(char *text);
double mean(const int values[], int count);
int remove_all(int values[], int count, int unwanted);
int largest(const int values[], int count);

int main(void)
{
    char greeting[] = "hello big world";
    int marks[] = {4, 7, 7, 2};

    assert(count_words(greeting) == 3);
    capitalise(greeting);
    assert(strcmp(greeting, "Hello Big World") == 0);
    reverse(greeting);
    assert(strcmp(greeting, "dlroW giB olleH") == 0);
    assert(mean(marks, 4) == 5.0);
    assert(largest(marks, 4) == 7);
    assert(remove_all(marks, 4, 7) == 2);
    printf("All tests passed\n");
    return 0;
}

/* Counts each step from outside a word to inside one. */
int count_words(const char *text)
{
    int words = 0;
    bool in_word = false;

    for (int i = 0; text[i] != '\0'; i++) {
        if (text[i] == ' ') {
            in_word = false;
        } else if (!in_word) {
            in_word = true;
            words++;
        }
    }
    return words;
}

/* Swaps the two ends, moving inwards. */
void reverse(char *text)
{
    int length = 0;

    while (text[length] != '\0') {
        length++;
    }
    for (int left = 0, right = length - 1; left < right; left++, right--) {
        char saved = text[left];
        text[left] = text[right];
        text[right] = saved;
    }
}

void capitalise(char *text)
{
    for (int i = 0; text[i] != '\0'; i++) {
        bool starts_word = (i == 0 || text[i - 1] == ' ');
        if (starts_word && text[i] >= 'a' && text[i] <= 'z') {
            text[i] = text[i] - 'a' + 'A';
        }
    }
}

double mean(const int values[], int count)
{
    double total = 0.0;

    for (int i = 0; i < count; i++) {
        total += values[i];
    }
    return total / count;
}

int remove_all(int values[], int count, int unwanted)
{
    int kept = 0;

    for (int i = 0; i < count; i++) {
        if (values[i] != unwanted) {
            values[kept] = values[i];
            kept++;
        }
    }
    return kept;
}

int largest(const int values[], int count)
{
    if (count == 1) {
        return values[0];
    }
    int rest = largest(values, count - 1);
    return values[count - 1] > rest ? values[count - 1] : rest;
}
