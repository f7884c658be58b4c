/* Confinement that the host and the compiler's launcher share.
   The kernel's constants are spelled out, since musl and older systems ship no headers for them. */
#pragma once
#include <stddef.h>
#include <stdint.h>

#if defined(__linux__) && defined(__x86_64__)
#define FILTER_ARCH 0xC000003Eu
#elif defined(__linux__) && defined(__aarch64__)
#define FILTER_ARCH 0xC00000B7u
#endif

/* A seccomp filter under construction. The first rule that fits a call decides it. */
struct filter {
    unsigned short length;
    struct { uint16_t code; uint8_t if_true, if_false; uint32_t operand; } steps[400];
};

#define FILTER_ALLOW 0x7fff0000u
#define FILTER_TRAP 0x00030000u
#define FILTER_ERRNO(number) (0x00050000u | (number))

void filter_begin(struct filter *filter);
void filter_calls(struct filter *filter, const int *calls, size_t count, uint32_t action);
void filter_allow_if(struct filter *filter, int call, int argument, uint32_t value);

/* These return 0, or -1 with errno set. */
int filter_install(struct filter *filter, uint32_t otherwise);
int landlock_confine(char *const *readable, const char *writable);
int become_user(unsigned uid);
int drop_capabilities(void);

int cap_resource(int resource, unsigned long long value);
void die_with_parent(int signal_number);

#define COUNT(array) (sizeof(array) / sizeof *(array))
