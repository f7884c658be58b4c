/* One case: set up, confine, and only then load the student's program. */
#include "host.h"

#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/time.h>

void *module_handle;
uintptr_t module_base;
int in_child, terminal = -1;

void note_refusal(const char *what, const char *detail) {
    unsigned at = tally->refused_count;
    if (alarm_raised || at >= MOST_NOTED) return;
    for (unsigned i = 0; i < at; i++)
        if (!strcmp(tally->refused[i].what, what)) return;
    snprintf(tally->refused[at].what, sizeof tally->refused[at].what, "%s", what);
    snprintf(tally->refused[at].detail, sizeof tally->refused[at].detail, "%s", detail ? detail : "");
    tally->refused_count++;
}

/* system("clear") and its like are common and harmless, so they succeed without doing anything. */
EXPORT int system(const char *command) {
    note_refusal("command", command);
    return 0;
}

/* What a full-screen program prints are orders to a terminal, which no transcript can judge. */
EXPORT void *initscr(void) {
    note_refusal("screen", NULL);
    exit(1);
}

EXPORT void *newterm(void) { return initscr(); }

static void show_half_line(int signal_number) {
    fflush(stdout);
    raise(signal_number);
}

/* A sanitizer has its own handlers, which are left in place. */
static void flush_on_crash(void) {
    static char room[1 << 16];
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
    struct sigaction flush = {.sa_handler = show_half_line, .sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER}, old;
    sigaltstack(&stack, NULL);
    for (size_t i = 0; i < COUNT(crashes); i++)
        if (sigaction(crashes[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL) sigaction(crashes[i], &flush, NULL);
}

/* The grader watches the memory in use. This is the backstop, on top of what is mapped already. */
static void cap_address_space(void) {
#ifdef __linux__
    char pages[32] = "";
    int file = open("/proc/self/statm", O_RDONLY);
    if (file < 0) return;
    if (read(file, pages, sizeof pages - 1) > 0)
        cap_resource(RLIMIT_AS, atoll(pages) * getpagesize() + (4LL * request.memory_mb << 20));
    close(file);
#endif
}

static int set_limits(void) {
    struct itimerval budget = {.it_value = {request.cpu_ms / 1000, request.cpu_ms % 1000 * 1000}};
    cap_address_space();
    cap_resource(RLIMIT_STACK, 8 << 20);
    return cap_resource(RLIMIT_CORE, 0) || cap_resource(RLIMIT_CPU, request.cpu_ms / 1000 + 2) ||
           cap_resource(RLIMIT_FSIZE, request.file_kb << 10) || cap_resource(RLIMIT_NOFILE, MOST_DESCRIPTORS) ||
           setitimer(ITIMER_PROF, &budget, NULL);
}

static int confine(void) {
    const char *without_scratch = strcmp(request.level, "none") ? "/" : ".";
    if (chdir(request.scratch ? request.scratch : without_scratch)) return -1;
    if (!strcmp(request.level, "landlock")) return landlock_confine(NULL, request.scratch) || drop_capabilities();
    if (!strcmp(request.level, "uid")) return (request.scratch && chroot(".")) || become_user(request.uid);
    return 0;
}

static void require(int failed, int control, const char *step) {
    if (!failed) return;
    dprintf(control, "failed %s: %s\n", step, strerror(errno));
    _exit(1);
}

static void look_at_the_end(void) {
    if (support) tally->misreads |= support->misreads();
    count_open_files();
    find_leaks();
}

/* A handler that is registered this late runs after the program's own handlers and destructors, which may tidy up. */
__attribute__((destructor)) static void on_exit_of_the_host(void) {
    if (module_base) atexit(look_at_the_end);
}

static void set_buffering(void) {
    static char buffer[1 << 16];
    if (request.buffering == BY_BLOCK) setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    if (request.buffering == UNBUFFERED) setvbuf(stdout, NULL, _IONBF, 0);
}

static void load_and_run(void) {
    extern char **environ;
    Dl_info where;
    if (support) support->begin_case(request.most_steps > 0, !request.may_filter);
    watch_for_leaks(__builtin_frame_address(0)); /* what a constructor allocates may hold all the rest */
    module_handle = dlopen(request.module, RTLD_NOW);
    int (*start)(int, char **, char **) = module_handle ? dlsym(module_handle, request.entry) : NULL;
    if (!start || !dladdr((void *)start, &where)) {
        const char *reason = dlerror();
        snprintf(tally->load_error, sizeof tally->load_error, "%s", reason ? reason : "no main");
        _exit(1);
    }
    tally->base = module_base = (uintptr_t)where.dli_fbase;
    if (request.screens) screen();
    if (request.calls_first) make_calls();
    if (request.call_count) atexit(make_calls);
    errno = 0;
    int status = start(request.arg_count, request.args, environ);
    note_return_of_main();
    exit(status);
}

void run_child(int host_control, const int standard[3]) {
    char ready[32];
    int length = snprintf(ready, sizeof ready, "ready %d\n", (int)getpid());
    int control = dup(host_control);
    require(control < 0 || setsid() < 0, host_control, "to start");
    terminal = standard[1];
    int module = open(request.module, O_RDONLY);
    require(module < 0, control, "to open the program");
    for (int i = 0; i < 3; i++) require(dup2(standard[i], i) < 0, control, "to connect");
    close(standard[0]);
    close(standard[2]);
    require(silence_sanitizer() || prepare_temporaries(), control, "to open a file");
    if (request.uses_locale) prepare_locale();
    signal(SIGALRM, SIG_DFL);
    flush_on_crash();
    require(set_limits(), control, "to set limits");
    require(confine(), control, "to confine");
    die_with_parent(SIGKILL);  /* after the change of user, which clears it */
    require(request.may_filter ? install_traps(module) : announce_stdio_reads(), control, "to watch for input");
    if (write(control, ready, length) != length || close(control)) _exit(1);
    set_buffering();
    start_clock();
    in_child = 1;
    load_and_run();
    _exit(1);
}
