#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *line;
static size_t capacity;

static void release(void) { free(line); }

static const char *ask(const char *question) {
    printf("%s ", question);
    fflush(stdout);
    if (getline(&line, &capacity, stdin) < 0) exit(EXIT_SUCCESS);
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

static int rolldie(void) {
    for (;;) {
        const int candidate = rand() % 8 + 1;
        if (candidate < 7) return candidate;
    }
}

static int describe(char *text, size_t size) {
    const int left = rolldie();
    const int right = rolldie();
    snprintf(text, size, "Player rolled %i + %i = %i", left, right, left + right);
    return left + right;
}

int main(void) {
    char text[64];
    atexit(release);
    srand(atoi(ask("Enter seed value:")));
    for (size_t i = 1; i <= 5; i++) {
        describe(text, sizeof text);
        puts(text);
    }
}
