/* Finds the blocks that a program has lost when it ends. It needs AddressSanitizer's allocator, and glibc.

   Every allocation is logged. At the end, those that are still alive are sorted, and marked from the roots: the
   variables of the program and of its libraries, and the stack if main has not returned. Any word that points into
   a block keeps it, so a doubt is never a leak. What is left unmarked is lost, if the program's own code asked for it.
   Where all memory must be freed, the program's own variables and its stack are no roots. */
#include "host.h"

#ifdef __GLIBC__
#include <link.h>
#include <sys/mman.h>

#define WEAK __attribute__((weak, visibility("default")))
WEAK int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t), void (*)(const volatile void *));
WEAK int __sanitizer_get_ownership(const volatile void *);
WEAK size_t __sanitizer_get_allocated_size(const volatile void *);
WEAK size_t __asan_get_alloc_stack(void *, void **frames, size_t most, int *thread);

enum { MOST_BLOCKS = 1 << 20, FIRST_SWEEP = 1 << 12, STACK_FRAMES = 8 };
enum { FILLED_BYTES = 4096 }; /* so much of each block holds the sanitizer's filler, which a control does without */

struct block {
    uintptr_t start, size;
    uintptr_t asked_at;  /* set where the C library allocates for the program, and its frames hide the caller */
    struct block *next;  /* in the list of those to look through; not NULL once it is marked */
};

static struct block *blocks, end_of_list, *waiting = &end_of_list;
static size_t count, next_sweep = FIRST_SWEEP;
static int is_logging, main_has_returned;
static uintptr_t stack_end, library_caller;

static void drop_freed(void) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (__sanitizer_get_ownership((void *)blocks[i].start)) blocks[kept++] = blocks[i];
    count = kept;
}

static void on_malloc(const volatile void *start, size_t size) {
    if (request.clears_heap && start) memset((void *)start, 0, size < FILLED_BYTES ? size : FILLED_BYTES);
    if (!is_logging || !start) return;
    blocks[count++] = (struct block){(uintptr_t)start, size, library_caller, NULL};
    if (count < next_sweep) return;
    drop_freed();
    if (2 * count > next_sweep) next_sweep *= 2;
    if (next_sweep > MOST_BLOCKS) is_logging = 0;  /* too many to search in a case's time */
}

static void on_free(const volatile void *start) { (void)start; }

EXPORT ssize_t getline(char **line, size_t *size, FILE *file) {
    library_caller = (uintptr_t)__builtin_return_address(0);
    ssize_t length = getdelim(line, size, '\n', file);
    library_caller = 0;
    return length;
}

static int by_start(const void *one, const void *other) {
    uintptr_t first = ((const struct block *)one)->start, second = ((const struct block *)other)->start;
    return (first > second) - (first < second);
}

/* An address that was freed and given out again stands in the log twice. */
static void sort_living(void) {
    drop_freed();
    qsort(blocks, count, sizeof *blocks, by_start);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept && blocks[kept - 1].start == blocks[i].start) kept--;
        blocks[kept] = blocks[i];
        blocks[kept++].size = __sanitizer_get_allocated_size((void *)blocks[i].start);
    }
    count = kept;
}

static struct block *block_at(uintptr_t address) {
    if (address < blocks[0].start || address >= blocks[count - 1].start + blocks[count - 1].size) return NULL;
    size_t low = 0, high = count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (blocks[middle].start <= address) low = middle;
        else high = middle;
    }
    return address < blocks[low].start + blocks[low].size ? blocks + low : NULL;
}

static void mark_from(uintptr_t start, uintptr_t end) {
    uintptr_t *word = (uintptr_t *)((start + sizeof *word - 1) / sizeof *word * sizeof *word);
    for (; (uintptr_t)(word + 1) <= end; word++) {
        struct block *block = *word ? block_at(*word) : NULL;
        if (!block || block->next) continue;
        block->next = waiting;
        waiting = block;
    }
}

/* The host comes first and has no name. It and the sanitizer know of every block, so they are no roots. */
static int mark_from_variables(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size, (void)unused;
    if (!*object->dlpi_name || strstr(object->dlpi_name, "san.so") || strstr(object->dlpi_name, "libclang_rt")) return 0;
    if (request.frees_all && object->dlpi_addr == module_base) return 0;
    for (const ElfW(Phdr) *part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum; part++) {
        uintptr_t start = object->dlpi_addr + part->p_vaddr, of_thread = (uintptr_t)object->dlpi_tls_data;
        if (part->p_type == PT_LOAD && part->p_flags & PF_W) mark_from(start, start + part->p_memsz);
        if (part->p_type == PT_TLS && of_thread) mark_from(of_thread, of_thread + part->p_memsz);
    }
    return 0;
}

/* The block as a leak, with those frames of its allocation that are in the program. */
static struct leak as_leak(const struct block *block) {
    void *stack[STACK_FRAMES];
    int thread;
    size_t depth = __asan_get_alloc_stack((void *)block->start, stack, STACK_FRAMES, &thread), own = 0;
    if (block->asked_at) stack[0] = (void *)(block->asked_at - 1), depth = 1;
    struct leak lost = {0};
    for (size_t i = 0; i < depth && own < MOST_FRAMES; i++) {
        uintptr_t at = (uintptr_t)stack[i] + 1 - module_base;  /* the sanitizer has stepped back into the call */
        if (at <= (uintptr_t)request.code_end) lost.frames[own++] = at;
    }
    return lost;
}

static int has_own_blocks(void) {
    for (size_t i = 0; i < count; i++)
        if (as_leak(blocks + i).frames[0]) return 1;
    return 0;
}

static void note_lost(const struct block *block) {
    struct leak lost = as_leak(block);
    if (!lost.frames[0]) return;
    struct leak *leak = tally->leaks, *end = leak + tally->leak_count % (MOST_NOTED + 1);
    while (leak < end && memcmp(leak->frames, lost.frames, sizeof lost.frames)) leak++;
    if (leak == tally->leaks + MOST_NOTED) {  /* with no room for another way there, the allocating call must do */
        for (leak = tally->leaks; leak < end - 1 && leak->frames[0] != lost.frames[0];) leak++;
    } else if (leak == end) {
        *leak = lost;
        tally->leak_count++;
    }
    leak->blocks++;
    leak->bytes += block->size;
}

void find_leaks(void) {
    if (!is_logging) return;
    is_logging = 0;
    sort_living();
    if (has_own_blocks()) {
        dl_iterate_phdr(mark_from_variables, NULL);
        if (!main_has_returned && !request.frees_all) mark_from((uintptr_t)__builtin_frame_address(0), stack_end);
    }
    while (waiting != &end_of_list) {
        struct block *block = waiting;
        waiting = block->next;
        mark_from(block->start, block->start + block->size);
    }
    for (size_t i = 0; i < count; i++)
        if (!blocks[i].next) note_lost(blocks + i);
    tally->sought_leaks = 1;
}

/* The sanitizer maps memory for each size on its first use. Every case needs these two, for the buffers of a terminal
   and for its module, so the host does that once. Each further size would only make the fork dearer. */
void prepare_allocator(void) {
    static const size_t sizes[] = {1024, 1300};
    for (size_t i = 0; __asan_get_alloc_stack && i < COUNT(sizes); i++) {
        void *volatile block = malloc(sizes[i]);
        free(block);
    }
}

void watch_for_leaks(void *outermost_frame) {
    if (!__asan_get_alloc_stack || !__sanitizer_install_malloc_and_free_hooks) return;
    blocks = mmap(NULL, MOST_BLOCKS * sizeof *blocks, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (blocks == MAP_FAILED || !__sanitizer_install_malloc_and_free_hooks(on_malloc, on_free)) return;
    stack_end = (uintptr_t)outermost_frame;
    is_logging = 1;
}

void note_return_of_main(void) { main_has_returned = 1; }

#else
void prepare_allocator(void) {}
void watch_for_leaks(void *outermost_frame) { (void)outermost_frame; }
void note_return_of_main(void) {}
void find_leaks(void) {}
#endif
