/* Preloaded into the compiler where there is no Landlock, since a spare uid can still read whatever
   anyone can. It lets through only the build folder and the folders in GRADE_READABLE, and so stops
   #include and .incbin. It uses no headers: it must fit the compiler's C library, not the target's. */
#include <stdarg.h>
#include <stddef.h>

void *dlsym(void *, const char *);
char *getenv(const char *), *realpath(const char *, char *), *strstr(const char *, const char *);
int strncmp(const char *, const char *, size_t), *__errno_location(void);
size_t strcspn(const char *, const char *);

#define NEXT ((void *)-1)
#define ACCESS_DENIED 13

static int beneath(const char *path, const char *roots) {
    while (roots && *roots) {
        size_t length = strcspn(roots, ":");
        if (!strncmp(path, roots, length) && (path[length] == '/' || !path[length])) return 1;
        roots += length + (roots[length] == ':');
    }
    return 0;
}

static int allowed(const char *path) {
    const char *roots = getenv("GRADE_READABLE");
    char resolved[4096];
    if (!strstr(path, "..") && (*path != '/' || beneath(path, roots) || beneath(path, "/dev/null"))) return 1;
    if (!realpath(path, resolved)) return 0;
    *__errno_location() = ACCESS_DENIED;
    return beneath(resolved, roots);
}

#define GUARD_OPEN(name)                                                                           \
    int name(const char *path, int flags, ...) {                                                   \
        va_list rest;                                                                              \
        va_start(rest, flags);                                                                     \
        int mode = va_arg(rest, int);                                                              \
        va_end(rest);                                                                              \
        return allowed(path) ? ((int (*)(const char *, int, ...))dlsym(NEXT, #name))(path, flags, mode) : -1; \
    }
#define GUARD_FOPEN(name)                                                                          \
    void *name(const char *path, const char *mode) {                                               \
        return allowed(path) ? ((void *(*)(const char *, const char *))dlsym(NEXT, #name))(path, mode) : NULL; \
    }

GUARD_OPEN(open)
GUARD_OPEN(open64)
GUARD_OPEN(__open_2)
GUARD_OPEN(__open64_2)
GUARD_FOPEN(fopen)
GUARD_FOPEN(fopen64)
