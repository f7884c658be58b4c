/* Notes whether fopen worked. That only serves to explain a crash. */
#include "host.h"

#ifdef __GLIBC__
EXPORT FILE *fopen(const char *name, const char *mode) {
    FILE *file = fopen64(name, mode);
    if (module_base && file) tally->files_opened++;
    if (module_base && !file) tally->failed_opening = (uintptr_t)__builtin_return_address(0) - module_base;
    return file;
}
#endif
