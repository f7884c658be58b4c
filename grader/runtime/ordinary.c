/* Linked last into an ordinary executable of the model, which runs with no host and no sandbox.
   It only has what the code of a case calls, and keeps commands and sleeps from being carried out. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define UNLESS_DEFINED __attribute__((weak))
#pragma GCC visibility push(default)

UNLESS_DEFINED int main(void) { return 1; }
UNLESS_DEFINED int system(const char *command) { return (void)command, 0; }
UNLESS_DEFINED unsigned sleep(unsigned seconds) { return (void)seconds, 0; }
UNLESS_DEFINED int usleep(useconds_t length) { return (void)length, 0; }
UNLESS_DEFINED int nanosleep(const void *length, void *left) { return (void)length, (void)left, 0; }

void grade_gap(unsigned number) { exit(number); }
int grade_puts(const char *text) { return printf("%s\n", text); }
int grade_putchar(int character) { return putchar(character); }

int grade_printf(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int size = vprintf(format, values);
    va_end(values);
    return size;
}

/* Runs a case's code in place of main, after the program's own constructors. musl gives those no arguments. */
__attribute__((constructor)) static void run_code(int argc, char **argv) {
    const char *entry = getenv("GRADE_ENTRY");
    if (getenv("GRADE_UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
    if (entry) exit(((int (*)(int, char **))dlsym(RTLD_DEFAULT, entry))(argc, argv));
}
