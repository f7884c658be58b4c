/* Events for the grader. They go through the terminal itself, so that they stay in order with the output. */
#include "host.h"

#include <sys/ioctl.h>
#include <termios.h>

void announce(char event) {
    char mark[] = "\0\036grade\037?";
    mark[sizeof mark - 2] = event;
    if (write(terminal, mark, sizeof mark - 1) < 0) _exit(1);
}

void stall(void) {
    fflush(stdout);
    announce('S');
    for (;;) raise(SIGSTOP);
}

/* Called before a read: announces it if it is going to wait for the keyboard, for a line or for a single key. */
void await_input(int descriptor) {
    struct termios modes;
    int pending;
    if (ioctl(descriptor, FIONREAD, &pending) || pending || tcgetattr(descriptor, &modes)) return;
    if (modes.c_lflag & ECHO) {  /* an echo would pass for output */
        modes.c_lflag &= ~ECHO;
        tcsetattr(descriptor, TCSANOW, &modes);
    }
    fflush(stdout);  /* glibc shows a waiting prompt by itself, and musl does not */
    announce(modes.c_lflag & ICANON ? 'W' : 'K');
}

/* Without seccomp, stdin is replaced by a stream that announces its reads. It misses a raw read(0). */
#if defined(__GLIBC__)
static ssize_t read_announced(void *unused, char *buffer, size_t size) {
    (void)unused;
    await_input(0);
    return read(0, buffer, size);
}

int announce_stdio_reads(void) {
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_announced});
    return stdin ? 0 : -1;
}
#elif defined(__APPLE__)
static int read_announced(void *unused, char *buffer, int size) {
    (void)unused;
    await_input(0);
    return read(0, buffer, size);
}

int announce_stdio_reads(void) {
    stdin = funopen(NULL, read_announced, NULL, NULL, NULL);
    return stdin ? 0 : -1;
}
#else
int announce_stdio_reads(void) {
    errno = ENOSYS;
    return -1;
}
#endif
