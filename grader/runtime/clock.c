/* A clock and a pid that are fixed for a case. Sleeps return at once, and move the clock on. */
#include "host.h"

#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>

#define SECOND 1000000000LL
static long long elapsed_ns, looks;

void start_clock(void) {
    elapsed_ns = request.clock % 400009 * 1000;
    looks = 0;
}

/* Each look moves the clock: a little at first, as in life, and then faster, so that a loop that waits
   for it ends. */
static struct timespec now(void) {
    elapsed_ns += ++looks < 50000 ? SECOND / 100000 : SECOND / 1000;
    return (struct timespec){request.clock + elapsed_ns / SECOND, elapsed_ns % SECOND};
}

EXPORT int clock_gettime(clockid_t which, struct timespec *result) {
    (void)which;
    *result = now();
    return 0;
}

EXPORT int timespec_get(struct timespec *result, int base) {
    *result = now();
    return base;
}

EXPORT time_t time(time_t *result) {
    time_t seconds = now().tv_sec;
    if (result) *result = seconds;
    return seconds;
}

/* Libraries differ on the type of the second parameter, so the C name is our own. */
#define SPELLED(text) #text
#define SYMBOL(prefix, name) SPELLED(prefix) name
EXPORT int time_of_day(struct timeval *result, void *zone) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "gettimeofday"));
int time_of_day(struct timeval *result, void *zone) {
    (void)zone;
    struct timespec moment = now();
    if (result) *result = (struct timeval){moment.tv_sec, moment.tv_nsec / 1000};
    return 0;
}

EXPORT clock_t clock(void) {
    now();
    return elapsed_ns / (SECOND / CLOCKS_PER_SEC);
}

/* Programs use it to print how long they took, which must be the same in every run. */
EXPORT int usage_so_far(int whose, struct rusage *usage) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "getrusage"));
int usage_so_far(int whose, struct rusage *usage) {
    (void)whose;
    static long long microseconds;
    microseconds += 10;
    *usage = (struct rusage){.ru_utime = {microseconds / 1000000, microseconds % 1000000}};
    return 0;
}

EXPORT int nanosleep(const struct timespec *length, struct timespec *left) {
    (void)left;
    elapsed_ns += length->tv_sec * SECOND + length->tv_nsec;
    return 0;
}

EXPORT unsigned sleep(unsigned seconds) { return nanosleep(&(struct timespec){seconds, 0}, NULL); }
EXPORT int usleep(useconds_t length) { return nanosleep(&(struct timespec){0, length * 1000L}, NULL); }
EXPORT int thrd_sleep(const struct timespec *length, struct timespec *left) { return nanosleep(length, left); }

#ifdef TIMER_ABSTIME
EXPORT int clock_nanosleep(clockid_t which, int flags, const struct timespec *length, struct timespec *left) {
    (void)which;
    if (flags & TIMER_ABSTIME) elapsed_ns = -request.clock * SECOND;
    return nanosleep(length, left);
}
#endif

/* Above any real pid, so that nothing done with it reaches another process. */
EXPORT pid_t getpid(void) {
    return in_child ? 5000000 + request.clock % 99999989 : ((pid_t(*)(void))dlsym(RTLD_NEXT, "getpid"))();
}

EXPORT pid_t getppid(void) { return 4999999; }

EXPORT int kill(pid_t target, int signal_number) {
    if (in_child && target == getpid()) return raise(signal_number);
    return ((int (*)(pid_t, int))dlsym(RTLD_NEXT, "kill"))(target, signal_number);
}
