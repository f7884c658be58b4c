/* Linked into a program, runs it on 2,000 seeds through pipes, without any of the grader.
   It prints a hash of each run. Given earlier hashes on standard input, it exits with 1 at the first that differs. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void on_many_seeds(void) {
    static unsigned long earlier[2000];
    int comparing = read(0, earlier, sizeof earlier) > 0;
    for (unsigned n = 0; n < 2000; n++) {
        int in[2], out[2], status;
        if (pipe(in) || pipe(out)) _exit(2);
        dprintf(in[1], "%d\n", n < 1000 ? (int)n : (int)(n * 2654435761u));
        for (unsigned game = 0; game < n % 13; game++) dprintf(in[1], "y\n");
        dprintf(in[1], "n\n");
        close(in[1]);
        if (fork() == 0) {
            dup2(in[0], 0), dup2(out[1], 1), dup2(out[1], 2), close(out[0]);
            setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {0, 300000}}, NULL);
            return;
        }
        close(in[0]), close(out[1]);
        unsigned long hash = 0;
        char text[4096];
        for (long size, total = 0; total < 100000 && (size = read(out[0], text, sizeof text)) > 0; total += size)
            for (long i = 0; i < size; i++) hash = hash * 131 + text[i];
        close(out[0]);
        wait(&status);
        hash += WIFSIGNALED(status);
        if (comparing && hash != earlier[n]) _exit(1);
        if (write(1, &hash, sizeof hash) < 0) _exit(2);
    }
    _exit(0);
}
