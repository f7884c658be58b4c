/* Only in the plain host: memory from malloc starts as zeros, as the plain build's variables do.
   Otherwise the padding of a struct, once it is written to a file, would hold whatever had been freed before. */
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>

#pragma GCC visibility push(default)

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);

/* A larger block is as a rule fresh from the kernel, and to write to all of it would use up the program's memory. */
enum { MOST_CLEARED = 1 << 17 };

void *malloc(size_t size) {
    if (size > MOST_CLEARED) return __libc_calloc(1, size);
    void *block = __libc_malloc(size);
    return block ? memset(block, 0, malloc_usable_size(block)) : NULL;
}

void *realloc(void *old, size_t size) {
    size_t kept = malloc_usable_size(old);
    char *block = __libc_realloc(old, size);
    size_t room = malloc_usable_size(block);
    if (kept < room && room - kept <= MOST_CLEARED) memset(block + kept, 0, room - kept);
    return block;
}
#endif
