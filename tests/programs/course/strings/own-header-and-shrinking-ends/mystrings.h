#ifndef MYSTRINGS_H
#define MYSTRINGS_H

typedef enum { BETWEEN, INSIDE } State;

int count_words(const char *text);
void reverse(char *text);
void capitalise(char *text);
double mean(const int values[], int count);
int remove_all(int values[], int count, int unwanted);
int largest(const int values[], int count);

#endif
