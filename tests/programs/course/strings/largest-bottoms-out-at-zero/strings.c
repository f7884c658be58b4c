#include <ctype.h>

static int is_word_start(const char *str, int at) {
    if (str[at] == ' ') return 0;
    if (at == 0) return 1;
    return str[at - 1] == ' ';
}

static void swap_chars(char *x, char *y) {
    char z = *x; *x = *y; *y = z;
}

int count_words(const char *str) {
    int num_words = 0;
    for (int at = 0; str[at]; at++) num_words += is_word_start(str, at);
    return num_words;
}

void reverse(char *str) {
    int num_chars;
    for (num_chars = 0; str[num_chars]; num_chars++) {}
    for (int at = 0; 2 * at < num_chars; at++) swap_chars(&str[at], &str[num_chars - at - 1]);
}

void capitalise(char *str) {
    for (int at = 0; str[at]; at++) {
        if (is_word_start(str, at)) str[at] = toupper(str[at]);
    }
}

double mean(const int nums[], int size) {
    double acc = 0;
    for (int at = 0; at < size; at++) acc += nums[at];
    return acc / size;
}

int remove_all(int nums[], int size, int target) {
    int write_at = 0;
    for (int read_at = 0; read_at < size; read_at++) {
        if (nums[read_at] == target) continue;
        nums[write_at++] = nums[read_at];
    }
    return write_at;
}

int largest(const int nums[], int size) {
    if (size == 0) return 0; // nothing left, same as the sum example in the lecture
    int best_of_rest = largest(nums, size - 1);
    return (nums[size - 1] >= best_of_rest) ? nums[size - 1] : best_of_rest;
}
