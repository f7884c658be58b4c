/* The program's seccomp filter, and the handler of the calls that it traps.

   The filter is the security: a trapped call is never carried out. The handler runs with the program's
   own rights and only adds manners. It announces reads, answers harmless calls itself, and notes
   the others as it fails them. PASS marks a call that the handler makes again; a program that copies
   the mark skips the manners and gains nothing. */
#include "host.h"

#ifdef FILTER_ARCH
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <ucontext.h>

#define PASS 0x67726164L
#ifdef __x86_64__
#define OLDER(...) __VA_ARGS__  /* calls that arm64 never had */
#define REGISTER(context, name) ((context)->uc_mcontext.gregs[REG_##name])
#define ARGUMENTS(c) {REGISTER(c, RDI), REGISTER(c, RSI), REGISTER(c, RDX), REGISTER(c, R10), REGISTER(c, R8)}
#define RESULT(c) REGISTER(c, RAX)
#else
#define OLDER(...)
#define REGISTER(context, number) ((context)->uc_mcontext.regs[number])
#define ARGUMENTS(c) {REGISTER(c, 0), REGISTER(c, 1), REGISTER(c, 2), REGISTER(c, 3), REGISTER(c, 4)}
#define RESULT(c) REGISTER(c, 0)
#endif

static int module_file, noise_file = -1;

static long kernel_style(long result) { return result < 0 ? -errno : result; }
static long again(int call, const long *a) { return kernel_style(syscall(call, a[0], a[1], a[2], a[3], a[4], PASS)); }
static int begins(const char *text, const char *start) { return !strncmp(text, start, strlen(start)); }

static long refuse(const char *what, const char *detail) {
    note_refusal(what, detail);
    return -EACCES;
}

static long refuse_path(const char *what, const char *path) {
    static const char *const the_librarys_own[] = {
        "/etc/localtime", "/etc/zoneinfo", "/usr/share/", "/share/", "/usr/lib", "/proc/sys/vm/", "/sys/devices/system/cpu"};
    for (size_t i = 0; i < COUNT(the_librarys_own); i++)
        if (begins(path, the_librarys_own[i]) && !strstr(path, "..")) return -ENOENT;
    int is_just_missing = !strcmp(what, "read") && *path != '/' && !strstr(path, "..");  /* it has no folder */
    long refused = refuse(what, path);
    return is_just_missing ? -ENOENT : refused;
}

static long on_path(int call, const long *a, long name, const char *what) {
    const char *path = name ? (const char *)name : "";
    return request.scratch && *path != '/' && !strstr(path, "..") ? again(call, a) : refuse_path(what, path);
}

static long on_open(int call, const long *a, long name, long flags) {
    const char *path = name ? (const char *)name : "";
    if (!module_base && !strcmp(path, request.module)) return module_file;
    if (!strcmp(path, "/dev/tty")) return kernel_style(dup(terminal));
    if (!strcmp(path, "/dev/stdin")) return kernel_style(dup(0));
    if (!strcmp(path, "/dev/stdout")) return kernel_style(dup(1));
    if (!strcmp(path, "/dev/stderr")) return kernel_style(dup(2));
    if (!strcmp(path, "/dev/urandom") || !strcmp(path, "/dev/random")) {
        noise_file = fcntl(terminal, F_DUPFD, 24);
        return kernel_style(noise_file);
    }
    const char *what = (flags & O_ACCMODE) == O_RDONLY ? "read" : "write";
    long result = strcmp(request.level, "none") ? on_path(call, a, name, what) : again(call, a);
    note_opening(path, flags, result);
    return result;
}

static long on_read(int call, const long *a) {
    if ((int)a[0] == noise_file) {
        struct buffer { void *start; size_t size; } whole = {(void *)a[1], a[2]};
        struct buffer *part = call == SYS_read ? &whole : (void *)a[1];  /* of readv's, only the first */
        fill_with_noise(part->start, part->size);
        return part->size;
    }
    if (call != SYS_read || a[2]) await_input(a[0]);
    return again(call, a);
}

/* Waiting on no file is a sleep. Waiting on one is taken for waiting on the keyboard. */
static long on_poll(int call, const long *a) {
    int is_poll = call == SYS_ppoll OLDER(|| call == SYS_poll);
    struct pollfd keyboard = {0, POLLIN, 0};
    if (!a[1] || !a[0]) return 0;
    await_input(0);
    syscall(SYS_ppoll, &keyboard, 1L, NULL, NULL, 0L, PASS);
    if (is_poll) ((struct pollfd *)a[0])->revents = POLLIN;
    return 1;
}

static long on_pause(void) {
    struct itimerval timer, none = {{0, 0}, {0, 0}};
    if (setitimer(ITIMER_REAL, &none, &timer) || !timerisset(&timer.it_value)) stall();
    raise(SIGALRM);  /* alarm() with pause() is a sleep */
    return -EINTR;
}

/* A trap while SIGSYS is blocked would kill the program, and libraries block everything around fork. */
static long on_mask(const long *a, ucontext_t *context) {
    uint64_t *mask = (uint64_t *)&context->uc_sigmask;
    uint64_t old = *mask;
    if (a[1]) {
        uint64_t asked = *(uint64_t *)a[1];
        if (a[0] == SIG_BLOCK) *mask = old | asked;
        else if (a[0] == SIG_UNBLOCK) *mask = old & ~asked;
        else *mask = asked;
    }
    *mask &= ~(1ULL << (SIGSYS - 1));
    if (a[2]) *(uint64_t *)a[2] = old;
    return 0;
}

static long answer_call(int call, const long *a, ucontext_t *context) {
    switch (call) {
    case SYS_read: case SYS_readv: return on_read(call, a);
    case SYS_ppoll: if (!a[1] && !a[2]) return on_pause();  /* fall through */
    OLDER(case SYS_poll: case SYS_select:) case SYS_pselect6: return on_poll(call, a);
    OLDER(case SYS_pause:) case SYS_rt_sigsuspend: return on_pause();
    case SYS_nanosleep: case SYS_clock_nanosleep: return 0;
    case SYS_getrandom: fill_with_noise((void *)a[0], a[1]); return a[1];
    case SYS_rt_sigprocmask: return on_mask(a, context);
    OLDER(case SYS_open: return on_open(call, a, a[0], a[1]);)
    OLDER(case SYS_creat: return on_open(call, a, a[0], O_WRONLY | O_CREAT);)
    case SYS_openat: return on_open(call, a, a[1], a[2]);
    case SYS_newfstatat:
        if (a[1] && !*(const char *)a[1]) return kernel_style(syscall(SYS_fstat, a[0], a[2]));  /* fall through */
    case SYS_faccessat: return on_path(call, a, a[1], "read");
    OLDER(case SYS_stat: case SYS_lstat: case SYS_access: return on_path(call, a, a[0], "read");)
    OLDER(case SYS_unlink: case SYS_rename: return on_path(call, a, a[0], "write");)
    case SYS_unlinkat: case SYS_renameat: return on_path(call, a, a[1], "write");
    OLDER(case SYS_mkdir: case SYS_rmdir: case SYS_chmod: case SYS_chown: case SYS_link: case SYS_symlink:)
    case SYS_truncate: return refuse("write", (const char *)a[0]);
    case SYS_mkdirat: case SYS_fchmodat: case SYS_fchownat: case SYS_linkat: case SYS_utimensat:
        return refuse("write", (const char *)a[1]);
    OLDER(case SYS_fork: case SYS_vfork: case SYS_pipe:)
    case SYS_clone: case SYS_pipe2: case SYS_execve: return refuse("process", NULL);
    case SYS_socket: case SYS_socketpair: case SYS_connect: case SYS_bind: case SYS_listen: case SYS_sendto:
        return refuse("network", NULL);
    case SYS_kill: case SYS_tkill: case SYS_tgkill: case SYS_ptrace: return refuse("signal", NULL);
    case SYS_ioctl: return -ENOTTY;
    case SYS_prlimit64: case SYS_fcntl: return -EPERM;
    /* Libraries try these and manage without them. */
    case 435 /* clone3 */: case 439 /* faccessat2 */: case SYS_statx: case SYS_getcwd: case SYS_uname: case SYS_sysinfo:
    case SYS_sched_getaffinity: case SYS_wait4: case SYS_set_robust_list: case SYS_membarrier: return -ENOSYS;
    }
    char number[16];
    snprintf(number, sizeof number, "%d", call);
    note_refusal("other", number);
    return -ENOSYS;
}

static void on_trap(int signal_number, siginfo_t *trap, void *raw) {
    (void)signal_number;
    ucontext_t *context = raw;
    long arguments[] = ARGUMENTS(context);
    int saved = errno;
    RESULT(context) = answer_call(trap->si_syscall, arguments, context);
    errno = saved;
}

static void allow_harmless(struct filter *filter) {
    static const int always[] = {
        SYS_write, SYS_writev, SYS_rt_sigreturn, SYS_mmap, SYS_munmap, SYS_mprotect, SYS_mremap, SYS_madvise, SYS_brk,
        SYS_close, SYS_fstat, SYS_lseek, SYS_pread64, SYS_exit, SYS_exit_group, SYS_rt_sigaction, SYS_sigaltstack,
        SYS_futex, SYS_sched_yield, SYS_getpid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
        SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_getrusage, SYS_times, SYS_dup, SYS_dup3, SYS_fsync,
        SYS_ftruncate, SYS_getrlimit, SYS_restart_syscall, OLDER(SYS_dup2, SYS_alarm, SYS_time)};
    static const int on_files[] = {
        SYS_openat, SYS_newfstatat, SYS_faccessat, SYS_unlinkat, SYS_renameat,
        OLDER(SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_unlink, SYS_rename)};
    static const uint32_t on_terminal[] = {
        FIONREAD, TCGETS, TCSETS, TCSETSW, TCSETSF, TCFLSH, TCSBRK, TIOCGWINSZ,
        0x802C542A, 0x402C542B, 0x402C542C, 0x402C542D /* the same four for termios2 */};
    static const uint32_t on_descriptors[] = {F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL};
    filter_calls(filter, always, COUNT(always), FILTER_ALLOW);
    for (size_t i = 0; i < COUNT(on_terminal); i++) filter_allow_if(filter, SYS_ioctl, 1, on_terminal[i]);
    for (size_t i = 0; i < COUNT(on_descriptors); i++) filter_allow_if(filter, SYS_fcntl, 1, on_descriptors[i]);
    for (size_t i = 0; request.scratch && i < COUNT(on_files); i++) filter_allow_if(filter, on_files[i], 5, PASS);
    filter_allow_if(filter, SYS_setitimer, 0, ITIMER_REAL);
    filter_allow_if(filter, SYS_kill, 0, getpid());
    filter_allow_if(filter, SYS_tkill, 0, getpid());
    filter_allow_if(filter, SYS_tgkill, 0, getpid());
}

int install_traps(int module) {
    static struct filter filter;
    static const int waits[] = {SYS_read, SYS_readv, SYS_ppoll};
    static const int answered[] = {
        SYS_read, SYS_readv, SYS_ppoll, SYS_pselect6, SYS_rt_sigsuspend, SYS_getrandom, SYS_rt_sigprocmask, SYS_openat,
        OLDER(SYS_poll, SYS_select, SYS_pause, SYS_open)};
    struct sigaction action = {.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO | SA_NODEFER};
    int confined = strcmp(request.level, "none");
    module_file = module;
    filter_begin(&filter);
    for (size_t i = 0; i < COUNT(waits); i++) filter_allow_if(&filter, waits[i], 5, PASS);
    if (confined) {
        allow_harmless(&filter);
    } else {
        filter_allow_if(&filter, SYS_openat, 5, PASS);
        OLDER(filter_allow_if(&filter, SYS_open, 5, PASS);)
        filter_calls(&filter, answered, COUNT(answered), FILTER_TRAP);
    }
    return sigaction(SIGSYS, &action, NULL) || filter_install(&filter, confined ? FILTER_TRAP : FILTER_ALLOW);
}

#else
int install_traps(int module) {
    (void)module;
    errno = ENOSYS;
    return -1;
}
#endif
