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

static int throwdice(void) {
    char text[64];
    const int sum = describe(text, sizeof text);
    const int code = abs(sum - 9) == 2 ? 0 : (sum < 4 || sum > 11) ? -1 : sum;
    puts(strcat(text, code == 0 ? " Player wins!" : code < 0 ? " House wins!" : " roll again"));
    return code;
}

int main(void) {
    atexit(release);
    srand(atoi(ask("Enter seed value:")));
    for (;;)
        if (throwdice() < 1) exit(EXIT_SUCCESS);
}
