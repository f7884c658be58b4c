/* The program's files: which it opened, did not find or left open, and its temporary ones. */
#include "host.h"

#include <sys/mman.h>

enum { MOST_TEMPORARIES = 64 };

static struct { int is_opened; uintptr_t at; } descriptors[MOST_DESCRIPTORS];

/* `result` is the kernel's: a descriptor, or minus the error. */
void note_opening(const char *path, int flags, long result) {
    if (!module_base) return;
    if (result >= 0 && result < MOST_DESCRIPTORS) descriptors[result].is_opened = 1, descriptors[result].at = 0;
    if (result == -ENOENT && *path != '/' && !(flags & O_CREAT) && !*tally->missing)
        snprintf(tally->missing, sizeof tally->missing, "%s", path);
}

/* A file that freopen has made a standard stream needs no closing. */
void count_open_files(void) {
    for (int number = 3; number < MOST_DESCRIPTORS; number++) {
        if (!descriptors[number].is_opened || fcntl(number, F_GETFD) < 0) continue;
        if (!tally->left_open++) tally->left_open_at = descriptors[number].at;
    }
}

#ifdef __GLIBC__
EXPORT FILE *fopen(const char *name, const char *mode) {
    FILE *file = fopen64(name, mode);
    uintptr_t at = (uintptr_t)__builtin_return_address(0) - module_base;
    if (!module_base) return file;
    if (!file) return tally->failed_opening = at, NULL;
    tally->files_opened++;
    descriptors[fileno(file) % MOST_DESCRIPTORS].at = at;
    return file;
}
#endif

#ifdef __linux__
static int temporaries[MOST_TEMPORARIES], temporaries_left;

/* They are made before the program is confined, since it may make no file itself. They have no name anywhere. */
int prepare_temporaries(void) {
    while (request.makes_temporaries && temporaries_left < MOST_TEMPORARIES)
        if ((temporaries[temporaries_left++] = memfd_create("tmpfile", 0)) < 0) return -1;
    return 0;
}

EXPORT FILE *tmpfile(void) {
    if (temporaries_left) return fdopen(temporaries[--temporaries_left], "w+");
    note_refusal("write", "one temporary file too many");
    return errno = EMFILE, NULL;
}

#ifdef __GLIBC__
EXPORT FILE *tmpfile64(void) { return tmpfile(); }
#endif
#else
int prepare_temporaries(void) { return 0; }
#endif
