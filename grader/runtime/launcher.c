/* Runs the compiler confined to the current folder, and takes its processes down when the grader goes.

     launcher probe UID
     launcher LEVEL UID CPU_SECONDS MEMORY_MB FILE_MB READABLE... -- COMMAND...

   It must lead a process group of its own. Status 125 is its own failure. */
#define _GNU_SOURCE
#include "confine.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef FILTER_ARCH
#include <sys/syscall.h>

/* A compiler makes too many different calls for an allow-list. These are the ones that reach past
   Landlock or a spare uid: the network, other processes, and the attributes of files. */
static int refuse_calls(void) {
    static const int refused[] = {
        SYS_socket, SYS_kill, SYS_tkill, SYS_rt_sigqueueinfo, SYS_ptrace, SYS_process_vm_readv,
        SYS_process_vm_writev, SYS_setsid, SYS_setpgid, SYS_unshare, SYS_setns, SYS_mount, SYS_keyctl,
        SYS_bpf, SYS_truncate, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr, SYS_lsetxattr,
        SYS_tgkill, SYS_rt_tgsigqueueinfo, SYS_prlimit64, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
        SYS_fsetxattr, 424 /* pidfd_send_signal */, 425 /* io_uring_setup */, 438 /* pidfd_getfd */,
#ifdef SYS_chown
        SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
#endif
    };
    /* Linkers mark their output executable, which a loaded module does not need. */
    static const int ignored[] = {
        SYS_fchmod, SYS_fchmodat, 452 /* fchmodat2 */,
#ifdef SYS_chmod
        SYS_chmod,
#endif
    };
    static struct filter filter;
    filter_begin(&filter);
    filter_allow_if(&filter, SYS_prlimit64, 0, 0);
    filter_calls(&filter, refused, COUNT(refused), FILTER_ERRNO(EPERM));
    filter_calls(&filter, ignored, COUNT(ignored), FILTER_ERRNO(0));
    return filter_install(&filter, FILTER_ALLOW);
}
#else
static int refuse_calls(void) { errno = ENOSYS; return -1; }
#endif

static int confine(const char *level, unsigned uid, char **readable) {
    if (!strcmp(level, "landlock")) return landlock_confine(readable, ".") || drop_capabilities() || refuse_calls();
    if (!strcmp(level, "uid")) return become_user(uid) || refuse_calls();
    return !strcmp(level, "seccomp") && refuse_calls();
}

static int status_of(pid_t child) {
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) return 125;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static int probe(unsigned uid) {
    static const char *const features[] = {"seccomp", "landlock", "uid"};
    for (size_t i = 0; i < COUNT(features); i++) {
        pid_t child = fork();
        if (child == 0) _exit(confine(features[i], uid, NULL) != 0);
        int status = status_of(child);
        if (status == 125) return 125;
        if (status == 0) puts(features[i]);
    }
    return 0;
}

static void end_group(int signal_number) {
    (void)signal_number;
    kill(0, SIGKILL);
}

int main(int argc, char **argv) {
    if (argc == 3) return probe(atoi(argv[2]));
    if (argc < 8 || getpgrp() != getpid()) return 125;
    signal(SIGTERM, end_group);
    die_with_parent(SIGTERM);
    char **command = argv + 6;
    while (strcmp(*command, "--")) command++;
    *command++ = NULL;
    pid_t child = fork();
    if (child == 0) {
        struct rlimit cpu = {atoi(argv[3]), atoi(argv[3]) + 1};
        setrlimit(RLIMIT_CPU, &cpu);
        cap_resource(RLIMIT_AS, atoll(argv[4]) << 20);
        cap_resource(RLIMIT_FSIZE, atoll(argv[5]) << 20);
        cap_resource(RLIMIT_CORE, 0);
        if (!strcmp(argv[1], "uid")) setenv("LD_PRELOAD", "./.guard.so", 1);
        if (!confine(argv[1], atoi(argv[2]), argv + 6)) execv(*command, command);
        perror(*command);
        _exit(125);
    }
    return status_of(child);
}
