#include <ctype.h>
#include <stdio.h>

/* No strlen here, and no goto. */
static int length_of(const char *text) {
    int length = 0;
    while (text[length] != '\0') {
        length++;
    }
    return length;
}

int count_words(const char *text) {
    int words = 0;
    for (int i = 0; text[i] != '\0'; i++) {
        if (text[i] != ' ' && (i == 0 || text[i - 1] == ' ')) {
            words++;
        }
    }
    return words;
}

void reverse(char *text) {
    for (int left = 0, right = length_of(text) - 1; left < right; left++, right--) {
        char kept = text[left];
        text[left] = text[right];
        text[right] = kept;
    }
}

void capitalise(char *text) {
    for (int i = 0; text[i] != '\0'; i++) {
        if (i == 0 || text[i - 1] == ' ') {
            text[i] = toupper((unsigned char)text[i]);
        }
    }
}

double mean(const int values[], int count) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += values[i];
    }
    return total / count;
}

int remove_all(int values[], int count, int unwanted) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (values[i] != unwanted) {
            values[kept] = values[i];
            kept++;
        }
    }
    return kept;
}

int largest(const int values[], int count) {
    if (count == 1) {
        return values[0];
    }
    int of_the_rest = largest(values + 1, count - 1);
    return values[0] > of_the_rest ? values[0] : of_the_rest;
}

int main(void) {
    printf("%d\n", count_words("just a try"));
}
