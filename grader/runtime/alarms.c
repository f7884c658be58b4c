/* Hooks of the checked build: the sanitizers' reports, and comparisons of variables that were never set. */
#include "host.h"

int alarm_raised;

/* The sanitizer's own search for leaks needs ptrace, so leaks.c does that. The grader symbolizes by itself. */
EXPORT const char *__asan_default_options(void) {
    return "detect_leaks=0:symbolize=0:allocator_may_return_null=1:detect_stack_use_after_return=0:"
           "detect_odr_violation=0:print_legend=0:quarantine_size_mb=16:malloc_context_size=8:color=never:"
           "verify_asan_link_order=0";
}

EXPORT const char *__ubsan_default_options(void) { return "symbolize=0:print_stacktrace=0:color=never"; }

__attribute__((weak, visibility("default"))) void __sanitizer_set_report_fd(void *descriptor);

/* Outside a report it only has warnings, such as that malloc has failed. They must not pass for the program's. */
int silence_sanitizer(void) {
    if (!__sanitizer_set_report_fd) return 0;
    long nowhere = open("/dev/null", O_WRONLY);
    if (nowhere >= 0) __sanitizer_set_report_fd((void *)nowhere);
    return nowhere < 0;
}

/* Whatever follows on the terminal is the report. */
static void begin_report(void) {
    if (!in_child || alarm_raised) return;
    alarm_raised = 1;
    fflush(stdout);
    dup2(terminal, 2);
    if (__sanitizer_set_report_fd) __sanitizer_set_report_fd((void *)2);
    announce('A');
}

/* For a fault that the language's support has found. Only a checked build reports any. */
EXPORT int grade_begin_alarm(void) {
    if (__sanitizer_set_report_fd) begin_report();
    return alarm_raised;
}

EXPORT void __asan_on_error(void) { begin_report(); }
EXPORT void __ubsan_on_report(void) { begin_report(); }

/* The compiler fills unset variables with a byte of its choice, and reports each comparison here. */
#ifdef __clang__
#define FILLER 0xAAAAAAAAAAAAAAAAu
#else
#define FILLER 0xFEFEFEFEFEFEFEFEu
#endif
#define HEAP_FILLER 0xBEBEBEBEBEBEBEBEu

static void note_unset(void *address, int sure) {
    uintptr_t at = (uintptr_t)address - module_base;
    unsigned count = tally->unset_count;
    if (!module_base || count >= MOST_NOTED) return;
    for (unsigned i = 0; i < count; i++)
        if (tally->unset[i].at == at) return;
    tally->unset[count].at = at;
    tally->unset[count].sure = sure;
    tally->unset_count++;
}

/* Only the whole filler in an int or wider is proof. A small value, or one counted on from it, is a lead. */
static void check(void *address, uint64_t value, int bits) {
    uint64_t filler = FILLER >> (64 - bits);
    if (value == filler) note_unset(address, bits >= 32);
    else if (bits >= 32 && (value - filler + 4096 < 8192 || (int32_t)value == (int8_t)FILLER)) note_unset(address, 0);
    else if (bits >= 32 && value - (HEAP_FILLER >> (64 - bits)) + 4096 < 8192) note_unset(address, 0);
}

/* The sanitizer reports here what strcmp has compared. A text without its '\0' differs from another at the filler. */
EXPORT void __sanitizer_weak_hook_strcmp(void *caller, const char *left, const char *right, int result) {
    if (!result || (uintptr_t)caller - module_base > (uintptr_t)request.code_end) return;
    while (*left == *right) left++, right++;
    char unended = *left && *right ? 0 : *left | *right;
    if (unended == (char)FILLER || unended == (char)HEAP_FILLER) note_unset(caller, 0);
}

/* A constant of the program is no unset variable, and neither is a value that it is equal to. */
EXPORT void grade_check_comparison(void *address, uint64_t left, uint64_t right, int bits, int left_is_fixed) {
    if (!left_is_fixed) check(address, left, bits);
    if (!left_is_fixed || left != right) check(address, right, bits);
}

#define CALLER __builtin_return_address(0)
#define COMPARISONS(bytes, bits)                                                                          \
    EXPORT void __sanitizer_cov_trace_cmp##bytes(uint##bits##_t left, uint##bits##_t right) {             \
        if (request.most_steps) note_comparison(CALLER, (int##bits##_t)left, (int##bits##_t)right, 0);    \
        else grade_check_comparison(CALLER, left, right, bits, 0);                                        \
    }                                                                                                     \
    EXPORT void __sanitizer_cov_trace_const_cmp##bytes(uint##bits##_t fixed, uint##bits##_t value) {      \
        if (request.most_steps) note_comparison(CALLER, (int##bits##_t)value, (int##bits##_t)fixed, 0);   \
        else grade_check_comparison(CALLER, fixed, value, bits, 1);                                       \
    }

COMPARISONS(1, 8)
COMPARISONS(2, 16)
COMPARISONS(4, 32)
COMPARISONS(8, 64)

EXPORT void __sanitizer_cov_trace_cmpf(float left, float right) { note_comparison(CALLER, left, right, 1); }
EXPORT void __sanitizer_cov_trace_cmpd(double left, double right) { note_comparison(CALLER, left, right, 1); }

EXPORT void __sanitizer_cov_trace_switch(uint64_t value, void *cases) {
    int bits = ((uint64_t *)cases)[1];
    if (bits >= 8 && bits <= 64) check(CALLER, value & (UINT64_MAX >> (64 - bits)), bits);
}
