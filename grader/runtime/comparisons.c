/* Lets most comparisons of a checked build pass without a visit to the host. The linker sends them here (--wrap).

   This is a library of its own so that it lies near the program: a call to the host is so far that it takes twice as
   long. It is also the only C of ours that is worth optimising. */
void grade_check_comparison(void *address, __UINT64_TYPE__ left, __UINT64_TYPE__ right, int bits, int left_is_fixed);

/* Each filler of alarms.c, and all that is near it, has this bit set. */
#define SIGN(bits) (1u << ((bits < 32 ? bits : 32) - 1))
#define NUMBER(bits) __UINT##bits##_TYPE__
#define CALLER __builtin_return_address(0)
#define COMPARISONS(bytes, bits)                                                                  \
    void __wrap___sanitizer_cov_trace_cmp##bytes(NUMBER(bits) left, NUMBER(bits) right) {         \
        if ((left | right) & SIGN(bits)) grade_check_comparison(CALLER, left, right, bits, 0);    \
    }                                                                                             \
    void __wrap___sanitizer_cov_trace_const_cmp##bytes(NUMBER(bits) fixed, NUMBER(bits) value) {  \
        if (value & SIGN(bits)) grade_check_comparison(CALLER, fixed, value, bits, 1);            \
    }

COMPARISONS(1, 8)
COMPARISONS(2, 16)
COMPARISONS(4, 32)
COMPARISONS(8, 64)
