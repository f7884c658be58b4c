#include <stdio.h>

int text_size(const char *text) {
    if (text[0] == '\0') {
        return 0;
    }
    return text_size(text + 1) + 1;
}

int count_words(const char *text) {
    int size = text_size(text);
    int word_ends = 0;
    for (int x = 1; x <= size; x++) {
        if (text[x - 1] != ' ') {
            if (x == size || text[x] == ' ') {
                word_ends = word_ends + 1;
            }
        }
    }
    return word_ends;
}

void reverse(char *text) {
    int size = text_size(text);
    for (int x = 1; x <= size / 2; x++) {
        char a = text[x - 1];
        char b = text[size - x];
        text[x - 1] = b;
        text[size - x] = a;
    }
}

void capitalise(char *text) {
    int size = text_size(text);
    int need_capital = 1;
    for (int x = 0; x < size; x++) {
        if (text[x] == ' ') {
            need_capital = 1;
        } else if (need_capital == 1) {
            need_capital = 0;
            if (text[x] >= 'a' && text[x] <= 'z') {
                text[x] = text[x] + ('A' - 'a');
            }
        }
    }
}

double mean(const int values[], int count) {
    int added_up = 0;
    for (int x = 0; x < count; x++) {
        added_up = added_up + values[x];
    }
    return added_up * 1.0 / count;
}

int remove_all(int values[], int count, int unwanted) {
    int last_good = -1;
    for (int x = 0; x < count; x++) {
        if (values[x] != unwanted) {
            last_good = last_good + 1;
            values[last_good] = values[x];
        }
    }
    return last_good + 1;
}

// TODO make recursive, largest(values, count - 1) kept crashing
int largest(const int values[], int count) {
    int largest = values[0];
    for (int x = 1; x < count; x++) {
        if (values[x] > largest) {
            largest = values[x];
        }
    }
    return largest;
}
