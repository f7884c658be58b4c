/* The support of C++, with which its hosts start. It reports the faults that the library finds as the sanitizer
   would, and while a program is screened it gives that the host's streams and heap. */
#include <cxxabi.h>
#include <unwind.h>

#include <cstdlib>
#include <cstring>
#include <iostream>

#include "support.h"

namespace {

/* Faults. grader/run/alarms.py reads their reports. */

_Unwind_Reason_Code print_frame(_Unwind_Context *frame, void *count) {
    int &number = *static_cast<int *>(count);
    fprintf(stderr, "    #%d 0x%lx\n", number, static_cast<unsigned long>(_Unwind_GetIP(frame)) - 1);
    return ++number < 16 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

[[noreturn]] void fail(const char *kind, const char *subject, const char *detail) {
    if (!grade_begin_alarm()) abort();
    int count = 0;
    fprintf(stderr, "ERROR: Library: %s: %.300s: %.200s\n", kind, subject, detail);
    _Unwind_Backtrace(print_frame, &count);
    _Exit(1);
}

/* Nothing has been unwound yet, so the stack still shows where it was thrown. */
void on_uncaught() {
    const std::type_info *type = abi::__cxa_current_exception_type();
    if (!type) abort();
    try {
        throw;
    } catch (const std::exception &error) {
        fail("uncaught-exception", type->name(), error.what());
    } catch (...) {
        fail("uncaught-exception", type->name(), "");
    }
}

/* Streams over whatever a FILE pointer points to at the time. */

bool is_screened;

class FileBuffer : public std::streambuf {
    FILE **file;

    /* A stream that is read or written without end must count steps too. */
    FILE *now() {
        if (is_screened) grade_step();
        if (file == &stdin) grade_note_reading();
        return *file;
    }

    int_type underflow() override { return pbackfail(uflow()); }
    int_type uflow() override { return last = now() ? getc(*file) : EOF; }
    int_type pbackfail(int_type letter) override { return *file ? ungetc(letter == EOF ? last : letter, *file) : EOF; }
    int_type overflow(int_type letter) override { return !now() ? EOF : letter == EOF ? 0 : putc(letter, *file); }
    std::streamsize xsputn(const char *text, std::streamsize size) override { return now() ? fwrite(text, 1, size, *file) : 0; }
    pos_type seekpos(pos_type to, std::ios::openmode mode) override { return seekoff(to, std::ios::beg, mode); }

    pos_type seekoff(off_type by, std::ios::seekdir from, std::ios::openmode) override {
        int whence = from == std::ios::beg ? SEEK_SET : from == std::ios::cur ? SEEK_CUR : SEEK_END;
        return now() && !fseek(*file, by, whence) ? ftell(*file) : -1;
    }

    int_type last = EOF;

  public:
    explicit FileBuffer(FILE **file) : file(file) {}
};

FileBuffer keyboard(&stdin), display(&stdout), complaints(&stderr);

void start_afresh(std::ios &stream, FileBuffer &buffer) {
    stream.exceptions(std::ios::goodbit);
    stream.rdbuf(&buffer);
    stream.flags(std::ios::skipws | std::ios::dec);
    stream.precision(6);
    stream.width(0);
    stream.fill(' ');
}

/* A traced run tells whether a number is printed on the very edge between two roundings. */
struct WatchedNumbers : std::num_put<char> {
    iter_type do_put(iter_type out, std::ios_base &stream, char fill, double value) const override {
        if (stream.flags() & std::ios::fixed) grade_note_rounding(value, stream.precision());
        return num_put::do_put(out, stream, fill, value);
    }
};

void begin_case(int is_traced, int has_other_stdin) {
    std::set_terminate(on_uncaught);
    if (has_other_stdin) std::cin.rdbuf(&keyboard);
    if (!is_traced) return;
    std::locale::global(std::locale(std::locale::classic(), new WatchedNumbers));
    std::cout.imbue(std::locale());
}

void begin_screened_run() {
    is_screened = true;
    start_afresh(std::cin, keyboard);
    start_afresh(std::cout, display);
    start_afresh(std::cerr, complaints);
    start_afresh(std::clog, complaints);
}

int misreads() { return !std::cin.fail() ? 0 : std::cin.eof() ? FOUND_THE_END : FOUND_OTHER_TEXT; }

}  // namespace

extern "C" const support grade_support = {begin_case, begin_screened_run, misreads};

/* The sanitizer's own come before these. */

void *operator new(size_t size) {
    if (void *block = is_screened ? grade_malloc(size) : malloc(size + !size)) return block;
    throw std::bad_alloc();
}

void operator delete(void *block) noexcept {
    if (!is_screened) free(block);
}

namespace std {

streambuf *grade_buffer_for(FILE **file) { return new FileBuffer(file); }

#ifdef __GLIBCXX__
/* In a checked build, the library calls this for an index past the size, and the like. */
[[noreturn]] void report_assertion(const char *, int, const char *, const char *) __asm__("_ZSt21__glibcxx_assert_failPKciS0_S0_");
void report_assertion(const char *, int, const char *function, const char *condition) {
    fail("container", condition ? condition : "", function ? function : "");
}

/* `cin >> array` writes inside the library, where the sanitizer does not look. It does watch memcpy. */
void extract_word(istream &, char *, streamsize) __asm__("_ZSt17__istream_extractRSiPcl");
void extract_word(istream &in, char *array, streamsize room) {
    string word;
    streamsize most = in.width() > 0 && in.width() < room ? in.width() : room;
    in.width(most - 1);
    if (most < 2) in.setstate(ios::failbit);
    if (in >> word) memcpy(array, word.c_str(), word.size() + 1);
    in.width(0);
}
#endif

}  // namespace std
