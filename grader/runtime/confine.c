#define _GNU_SOURCE
#include "confine.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* A limit that is already lower stays. */
int cap_resource(int resource, unsigned long long value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit)) return -1;
    if (value < limit.rlim_max) limit.rlim_max = value;
    limit.rlim_cur = limit.rlim_max;
    return setrlimit(resource, &limit);
}

int become_user(unsigned uid) { return setgroups(0, NULL) || setgid(uid) || setuid(uid) ? -1 : 0; }

#ifdef __linux__
#include <sys/prctl.h>
void die_with_parent(int signal_number) { prctl(PR_SET_PDEATHSIG, signal_number); }
#else
void die_with_parent(int signal_number) { (void)signal_number; }
#endif

#ifdef FILTER_ARCH
#include <sys/syscall.h>

enum { LOAD = 0x20, IF_EQUAL = 0x15, IF_AT_LEAST = 0x35, RETURN = 0x06 };
enum { AT_NUMBER = 0, AT_ARCH = 4, AT_ARGUMENTS = 16 };
#define FILTER_KILL 0x80000000u
#define X32_CALLS 0x40000000u

static void step(struct filter *filter, int code, int if_true, int if_false, uint32_t operand) {
    filter->steps[filter->length].code = code;
    filter->steps[filter->length].if_true = if_true;
    filter->steps[filter->length].if_false = if_false;
    filter->steps[filter->length++].operand = operand;
}

void filter_begin(struct filter *filter) {
    filter->length = 0;
    /* The kernel tries a new filter on every call's number, which takes longer than most cases do, until it
       meets a step that needs more than the number. */
    step(filter, LOAD, 0, 0, AT_ARGUMENTS);
    step(filter, LOAD, 0, 0, AT_ARCH);
    step(filter, IF_EQUAL, 0, 2, FILTER_ARCH);
    step(filter, LOAD, 0, 0, AT_NUMBER);
    step(filter, IF_AT_LEAST, 0, 1, X32_CALLS);
    step(filter, RETURN, 0, 0, FILTER_KILL);
}

void filter_calls(struct filter *filter, const int *calls, size_t count, uint32_t action) {
    for (size_t i = 0; i < count; i++) step(filter, IF_EQUAL, count - 1 - i, i == count - 1, calls[i]);
    step(filter, RETURN, 0, 0, action);
}

/* Compares the low word, which is all that the kernel reads of the arguments tested here. */
void filter_allow_if(struct filter *filter, int call, int argument, uint32_t value) {
    step(filter, IF_EQUAL, 0, 4, call);
    step(filter, LOAD, 0, 0, AT_ARGUMENTS + 8 * argument);
    step(filter, IF_EQUAL, 0, 1, value);
    step(filter, RETURN, 0, 0, FILTER_ALLOW);
    step(filter, LOAD, 0, 0, AT_NUMBER);
}

int filter_install(struct filter *filter, uint32_t otherwise) {
    step(filter, RETURN, 0, 0, otherwise);
    struct { unsigned short length; void *steps; } program = {filter->length, filter->steps};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, 2, &program, 0, 0) ? -1 : 0;
}

int drop_capabilities(void) {
    uint32_t header[2] = {0x20080522, 0}, none[6] = {0};
    return syscall(SYS_capset, header, none);
}

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum {
    EXECUTE = 1 << 0, WRITE_FILE = 1 << 1, READ_FILE = 1 << 2, READ_DIR = 1 << 3,
    REMOVE_FILE = 1 << 5, MAKE_REGULAR = 1 << 8, TRUNCATE = 1 << 14,
};

/* A path that does not exist needs no rule. */
static int grant(int ruleset, const char *path, uint64_t rights) {
    struct stat status;
    int place = open(path, O_PATH | O_CLOEXEC);
    if (place < 0) return 0;
    if (fstat(place, &status) == 0 && !S_ISDIR(status.st_mode)) rights &= EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
    struct __attribute__((packed)) { uint64_t rights; int32_t place; } rule = {rights, place};
    int failed = syscall(ADD_RULE, ruleset, 1, &rule, 0);
    close(place);
    return failed;
}

int landlock_confine(char *const *readable, const char *writable) {
    long abi = syscall(CREATE_RULESET, NULL, 0, 1);
    if (abi < 1) return -1;
    uint64_t handled = (1u << (abi == 1 ? 13 : abi == 2 ? 14 : 15)) - 1;
    int ruleset = syscall(CREATE_RULESET, &handled, sizeof handled, 0);
    if (ruleset < 0) return -1;
    int failed = 0;
    if (readable) failed = grant(ruleset, "/dev/null", handled & (READ_FILE | WRITE_FILE | TRUNCATE));
    for (; readable && *readable; readable++) failed |= grant(ruleset, *readable, EXECUTE | READ_FILE | READ_DIR);
    uint64_t writing = READ_FILE | READ_DIR | WRITE_FILE | REMOVE_FILE | MAKE_REGULAR | TRUNCATE;
    if (writable) failed |= grant(ruleset, writable, handled & writing);
    failed = failed || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || syscall(RESTRICT_SELF, ruleset, 0);
    close(ruleset);
    return failed ? -1 : 0;
}

#else
int drop_capabilities(void) { errno = ENOSYS; return -1; }
int landlock_confine(char *const *readable, const char *writable) {
    (void)readable, (void)writable;
    return drop_capabilities();
}
#endif
