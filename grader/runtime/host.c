/* The host's loop. grader/run/host.py is the other end of the socket on standard input:
   a request comes with the three standard streams, and the child says "ready". Then `?` and `w` ask whether it has ended,
   at once or within a moment, and `.` kills it and asks for the tally. */
#include "host.h"

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

struct request request;
struct tally *tally;
const struct support *support;

enum { CONTROL = 0 };
static char words[1 << 20];

static int receive(int standard[3]) {
    uint32_t size;
    union { struct cmsghdr header; char room[CMSG_SPACE(3 * sizeof(int))]; } attached;
    struct iovec head = {&size, sizeof size};
    struct msghdr message = {
        .msg_iov = &head, .msg_iovlen = 1, .msg_control = &attached, .msg_controllen = sizeof attached};
    if (recvmsg(CONTROL, &message, MSG_WAITALL) != sizeof size || size > sizeof words) return 0;
    if (!message.msg_controllen || message.msg_flags & MSG_CTRUNC) return 0;
    memcpy(standard, CMSG_DATA(&attached.header), 3 * sizeof(int));
    return recv(CONTROL, words, size, MSG_WAITALL) == (ssize_t)size ? size : 0;
}

/* Each word is a letter for what it is, and then its value. */
static void parse(int size) {
    request.scratch = NULL;
    request.arg_count = request.call_count = request.watch_count = 0;
    for (char *word = words; word < words + size; word += strlen(word) + 1) {
        char *value = word + 1;
        switch (*word) {
        case 'm': request.module = value; break;
        case 'e': request.entry = value; break;
        case 'l': request.level = value; break;
        case 's': request.scratch = value; break;
        case 'a': request.args[request.arg_count++] = value; break;
        case 'c': request.calls[request.call_count++] = value; break;
        case 'w':
            for (int i = 0; i < MOST_OVERLOADS; i++) {
                request.watched[request.watch_count].spans[i].start = strtoul(value, &value, 10);
                request.watched[request.watch_count].spans[i].end = strtoul(value, &value, 10);
            }
            request.watch_count++;
            break;
        case 'n':
            sscanf(value, "%ld %ld %ld %ld %ld %ld %d %d %d %ld %d %d %d %d %d", &request.cpu_ms, &request.memory_mb,
                   &request.file_kb, &request.clock, &request.uid, &request.code_end, &request.calls_first,
                   &request.may_filter, &request.buffering, &request.most_steps, &request.screens,
                   &request.clears_heap, &request.makes_temporaries, &request.frees_all, &request.uses_locale);
        }
    }
    request.args[request.arg_count] = NULL;
}

static void put_hex(FILE *out, const char *text, size_t room) {
    fputs(" x", out);
    for (size_t i = 0; i < room && text[i]; i++) fprintf(out, "%02x", (unsigned char)text[i]);
}

static void report_leaks(FILE *out) {
    for (unsigned i = 0; i < tally->leak_count && i < MOST_NOTED; i++) {
        const struct leak *leak = tally->leaks + i;
        fprintf(out, "leak %lu %lu", leak->blocks, leak->bytes);
        for (int k = 0; k < MOST_FRAMES && leak->frames[k]; k++) fprintf(out, " %lu", (unsigned long)leak->frames[k]);
        fputs("\n", out);
    }
}

static void report_code_text(FILE *out) {
    size_t size = tally->code_size < MOST_CODE_TEXT ? tally->code_size : MOST_CODE_TEXT;
    for (size_t at = 0; at < size; at += strnlen(tally->code_text + at, size - at) + 1) {
        fputs("code", out);
        put_hex(out, tally->code_text + at, size - at);
        fputs("\n", out);
    }
}

static void report(FILE *out, int status, const struct rusage *usage) {
    long cpu_ms = (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000 +
                  (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1000;
    fprintf(out, "ended %d %ld %ld\n", status, cpu_ms, usage->ru_maxrss);
    fprintf(out, "counted %lu %lu %u %u %u %u %u\n", (unsigned long)tally->base, tally->draws, tally->seeded, tally->seed,
            tally->seedings, tally->misreads, tally->traced);
    fprintf(out, "noted %u %u %u %u %lu\n", tally->never_ends, tally->gap, tally->sought_leaks, tally->files_opened,
            (unsigned long)tally->failed_opening);
    fprintf(out, "open %u %lu\nmissing", tally->left_open, (unsigned long)tally->left_open_at);
    put_hex(out, tally->missing, sizeof tally->missing);
    fputs("\n", out);
    for (int i = 0; i < request.watch_count; i++)
        fprintf(out, "watched %lu %u %u\n", tally->through[i], tally->entered[i], tally->depths[i]);
    report_leaks(out);
    report_code_text(out);
    for (unsigned i = 0; i < tally->returned_count && i < MOST_CALLS; i++) fprintf(out, "returned %d\n", tally->returned[i]);
    for (unsigned i = 0; i < tally->unset_count && i < MOST_NOTED; i++)
        fprintf(out, "unset %lu %d\n", (unsigned long)tally->unset[i].at, tally->unset[i].sure);
    for (unsigned i = 0; i < tally->short_count && i < MOST_NOTED; i++)
        fprintf(out, "short %lu %d %d\n", (unsigned long)tally->short_scans[i].at, tally->short_scans[i].stored,
                tally->short_scans[i].wanted);
    for (unsigned i = 0; i < tally->refused_count && i < MOST_NOTED; i++) {
        fputs("refused", out);
        put_hex(out, tally->refused[i].what, sizeof tally->refused[i].what);
        put_hex(out, tally->refused[i].detail, sizeof tally->refused[i].detail);
        fputs("\n", out);
    }
    report_trace(out);
    fputs("last", out);
    put_hex(out, tally->load_error, sizeof tally->load_error);
    fputs("\n", out);
    fflush(out);
}

static int library_rand_is_glibcs(void) {
    int (*library_rand)(void) = (int (*)(void))dlsym(RTLD_NEXT, "rand");
    return library_rand && library_rand() == 1804289383;
}

/* Without address randomisation, even a garbage value is the same in every run. Where that is refused, so be it. */
static void fix_addresses(char **argv) {
#ifdef __linux__
    int persona = personality(0xffffffff);
    if (persona == -1 || persona & ADDR_NO_RANDOMIZE || strstr(*argv, "host-sanitized")) return;
    if (personality(persona | ADDR_NO_RANDOMIZE) != -1 && personality(0xffffffff) & ADDR_NO_RANDOMIZE) execv(*argv, argv);
#endif
}

static void wake(int signal_number) { (void)signal_number; }

/* The child is left to be reaped, so that its pid stays its own. */
static int has_ended(pid_t child, int wait) {
    struct itimerval moments = {{0, 30000}, {0, 30000}}, never = {{0, 0}, {0, 0}};
    siginfo_t info = {0};
    if (wait) setitimer(ITIMER_REAL, &moments, NULL);
    int failed = waitid(P_PID, child, &info, WEXITED | WNOWAIT | (wait ? 0 : WNOHANG));
    if (wait) setitimer(ITIMER_REAL, &never, NULL);
    return !failed && info.si_pid == child;
}

/* Returns whether the grader is still there. */
static int answer_until_told_to_end(FILE *out, pid_t child) {
    char asked;
    while (recv(CONTROL, &asked, 1, 0) == 1) {
        if (asked == '.') return 1;
        fputs(has_ended(child, asked == 'w') ? "ended\n" : "runs\n", out);
        fflush(out);
    }
    return 0;
}

int main(int argc, char **argv) {
    if (argc) fix_addresses(argv);
    unsetenv("LD_PRELOAD");
    FILE *out = fdopen(CONTROL, "w");
    tally = mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    static char buffer[BUFSIZ];
    if (!out || tally == MAP_FAILED || setvbuf(out, buffer, _IOFBF, sizeof buffer)) return 1;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < 32; number++)  /* whatever the grader's shell ignored */
        if (number != SIGSEGV && number != SIGBUS && number != SIGFPE) signal(number, SIG_DFL);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = wake}, NULL);
    support = dlsym(RTLD_DEFAULT, "grade_support");
    prepare_allocator();
    fprintf(out, "hello %d\n", library_rand_is_glibcs());
    fflush(out);

    int standard[3], size, status;
    while ((size = receive(standard))) {
        parse(size);
        memset(tally, 0, sizeof *tally);
        pid_t child = fork();
        if (child < 0) return 1;
        if (child == 0) run_child(CONTROL, standard);
        for (int i = 0; i < 3; i++) close(standard[i]);
        int grader_is_there = answer_until_told_to_end(out, child);
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
        struct rusage usage;
        if (wait4(child, &status, 0, &usage) < 0 || !grader_is_there) return 1;
        report(out, status, &usage);
        memset(words, 0, size);  /* the next child is another student's */
    }
    return 0;
}
