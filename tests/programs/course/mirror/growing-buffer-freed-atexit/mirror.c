#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// works like a python list: append() makes it bigger when it is full
static unsigned char *items = NULL;
static size_t length = 0, capacity = 0;

static void append(int value) {
    if (length == capacity) {
        capacity = capacity ? capacity * 2 : 16;
        items = realloc(items, capacity);
        if (!items) abort();
    }
    items[length++] = value;
}

static void clean_up(void) { free(items); }

static void finish(int code, const char *text, const char *extra) {
    printf("%s%s\n", text, extra);
    exit(code);
}

int main(int argc, char *argv[]) {
    atexit(clean_up);
    if (argc - 1 != 2) finish(1, "Usage: mirror IN OUT", "");

    FILE *f = fopen(argv[1], "rb");
    if (!f) finish(2, "Cannot open ", argv[1]);
    int ch;
    while ((ch = fgetc(f)) != EOF) append(ch);
    fclose(f);

    if (length < 8 || memcmp(items, "GREY", 4)) finish(3, "Not a picture", "");
    int cols = items[4] + items[5] * 0x100;
    int rows = items[6] + items[7] * 0x100;

    long histogram[256] = {0};
    f = fopen(argv[2], "wb");
    fwrite(items, 8, 1, f);
    for (int n = 0; n < rows * cols; n++) {
        int source = n - n % cols + (cols - 1 - n % cols);
        fputc(items[8 + source], f);
        histogram[items[8 + source]] += 1;
    }
    fclose(f);

    int level = 255;
    while (level > 0 && histogram[level] == 0) level--;

    char message[80];
    snprintf(message, sizeof message, "Mirrored %d by %d pixels, brightest %d", cols, rows, level);
    finish(0, message, "");
}
