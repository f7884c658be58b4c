/* The user's locale, and any other for UTF-8, is C.UTF-8. So a mark does not hang on the machine's languages. */
#include "host.h"

#ifdef __GLIBC__
#include <dlfcn.h>
#include <locale.h>

static const char *const the_locale = "C.UTF-8";

/* The library keeps what it has loaded, so a confined program need not open its files.
   In the host itself, that memory would make every fork dearer. */
void prepare_locale(void) { newlocale(LC_ALL_MASK, the_locale, (locale_t)0); }

EXPORT char *setlocale(int category, const char *name) {
    char *(*of_library)(int, const char *) = (char *(*)(int, const char *))dlsym(RTLD_NEXT, "setlocale");
    if (!name || !strcmp(name, "C") || !strcmp(name, "POSIX") || strchr(name, '=')) return of_library(category, name);
    int is_utf8 = !*name || strcasestr(name, ".utf-8") || strcasestr(name, ".utf8");
    return is_utf8 ? of_library(category, the_locale) : NULL;
}
#else
void prepare_locale(void) {}
#endif
