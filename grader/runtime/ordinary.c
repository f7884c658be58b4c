/* Linked last into an ordinary executable of the model, which runs with no host and no sandbox.
   It only has what the code of a case calls, and the case's own clock. It keeps commands from being carried out. */
#include "host.h"

#include <stdarg.h>

#undef EXPORT
#define EXPORT __attribute__((weak, visibility("default")))
#include "clock.c"

struct request request;
int in_child = 1;

#pragma GCC visibility push(default)

EXPORT int main(void) { return 1; }
EXPORT int system(const char *command) { return (void)command, 0; }

__attribute__((constructor(101))) static void set_clock(void) {
    request.clock = atol(getenv("GRADE_CLOCK"));
    start_clock();
}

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
