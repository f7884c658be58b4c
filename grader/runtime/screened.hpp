/* Comes before a C++ program that is screened. It gives the program the heap, the files and the exit of
   surroundings.c, as macros on the command line do for C. The library's headers would undo those, so they come first. */
#pragma GCC system_header
#include <cstdio>
#include <cstdlib>
#ifdef GRADE_FILES
#include <fstream>
#endif

extern "C" {
[[noreturn]] void grade_exit(int);
int grade_atexit(void (*)()), grade_destroy_at_exit(void (*)(void *), void *), grade_fclose(FILE *), grade_step();
void *grade_malloc(size_t), *grade_calloc(size_t, size_t), *grade_realloc(void *, size_t), grade_free(void *);
FILE *grade_fopen(const char *, const char *);

/* The program's own definitions win over the library's. */
__attribute__((weak, used)) int grade_at_exit(void (*)(void *), void *, void *) __asm__("__cxa_atexit");
int grade_at_exit(void (*function)(void *), void *object, void *) { return grade_destroy_at_exit(function, object); }
__attribute__((weak, used)) bool grade_sync(bool) __asm__("_ZNSt8ios_base15sync_with_stdioEb");
bool grade_sync(bool) { return true; }

/* A loop of the library's, as over a range that never ends, calls its iterators. So calls count as steps too. */
__attribute__((weak, no_instrument_function)) void __cyg_profile_func_enter(void *, void *) {
    static unsigned calls;
    if (++calls % 16 == 0) grade_step();
}
__attribute__((weak, no_instrument_function)) void __cyg_profile_func_exit(void *, void *) {}
}

namespace std {
using ::grade_atexit, ::grade_calloc, ::grade_exit, ::grade_fclose, ::grade_fopen, ::grade_free, ::grade_malloc,
    ::grade_realloc;

#ifdef GRADE_FILES
streambuf *grade_buffer_for(FILE **file); /* support.cpp */

template <class Base, ios::openmode forced, ios::openmode usual> struct grade_file : Base {
    FILE *grade_handle = nullptr;

    grade_file() : Base(nullptr) { Base::rdbuf(grade_buffer_for(&grade_handle)); }
    explicit grade_file(const string &name, ios::openmode mode = usual) : grade_file() { open(name, mode); }
    ~grade_file() { close(); }
    bool is_open() const { return grade_handle; }

    void open(const string &name, ios::openmode mode = usual) {
        bool reads = (mode | forced) & ios::in, writes = (mode | forced) & ios::out, was_open = is_open();
        const char *letters = mode & ios::app ? "a+" : !writes ? "r" : !reads ? "w" : mode & ios::trunc ? "w+" : "r+";
        if (!was_open) grade_handle = grade_fopen(name.c_str(), letters);
        if (grade_handle && mode & ios::ate) fseek(grade_handle, 0, SEEK_END);
        Base::clear(grade_handle && !was_open ? ios::goodbit : ios::failbit);
    }

    void close() {
        if (grade_handle) grade_fclose(grade_handle);
        else Base::setstate(ios::failbit);
        grade_handle = nullptr;
    }
};

using grade_ifstream = grade_file<istream, ios::in, ios::in>;
using grade_ofstream = grade_file<ostream, ios::out, ios::out>;
using grade_fstream = grade_file<iostream, ios::openmode{}, ios::in | ios::out>;
#define ifstream grade_ifstream
#define ofstream grade_ofstream
#define fstream grade_fstream
#endif
}

#define exit grade_exit
#define atexit grade_atexit
#define malloc grade_malloc
#define calloc grade_calloc
#define realloc grade_realloc
#define free grade_free
#define fopen grade_fopen
#define fclose grade_fclose
