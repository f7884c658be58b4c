#include <stdlib.h>
#include <ctype.h>

int getLength(const char *text) {
    int textLength = 0;
    while (text[textLength] != '\0') {
        textLength++;
    }
    return textLength;
}

/**
 * @param text the sentence
 * @return number of words
 */
int count_words(const char *text) {
    int wordCount = 0;
    int currentWordSize = 0;
    int textLength = getLength(text);
    for (int i = 0; i < textLength; i++) {
        if (text[i] != ' ') {
            currentWordSize++;
        } else {
            if (currentWordSize > 0) {
                wordCount++;
            }
            currentWordSize = 0;
        }
    }
    if (currentWordSize > 0) {
        wordCount++;
    }
    return wordCount;
}

/**
 * @param text gets reversed
 */
void reverse(char *text) {
    int textLength = getLength(text);
    for (int i = 0; i < textLength / 2; i++) {
        char frontChar = text[i];
        char backChar = text[textLength - 1 - i];
        text[i] = backChar;
        text[textLength - 1 - i] = frontChar;
    }
}

/**
 * @param text gets capital letters
 */
void capitalise(char *text) {
    int textLength = getLength(text);
    // like new boolean[n] in Java
    int *isStart = calloc(textLength + 1, sizeof(int));
    isStart[0] = 1;
    for (int i = 0; i < textLength; i++) {
        if (text[i] == ' ') {
            isStart[i + 1] = 1;
        }
    }
    for (int i = 0; i < textLength; i++) {
        if (isStart[i] == 1) {
            text[i] = (char) toupper((unsigned char) text[i]);
        }
    }
}

double mean(const int values[], int count) {
    double runningTotal = 0;
    for (int i = 0; i < count; i++) {
        runningTotal = runningTotal + values[i];
    }
    return runningTotal / count;
}

int remove_all(int values[], int count, int unwanted) {
    int *newArray = malloc(count * sizeof(int));
    int newSize = 0;
    for (int i = 0; i < count; i++) {
        if (values[i] != unwanted) {
            newArray[newSize++] = values[i];
        }
    }
    for (int i = 0; i < newSize; i++) {
        values[i] = newArray[i];
    }
    return newSize;
}

int largest(const int values[], int count) {
    if (count == 1) {
        return values[0];
    } else {
        int largestSoFar = largest(values, count - 1);
        int lastValue = values[count - 1];
        if (lastValue > largestSoFar) {
            return lastValue;
        } else {
            return largestSoFar;
        }
    }
}
