/* Runs one program thousands of times in one process, each time with other edits switched on.

   grader/repair/schema.py has put a call of grade_pick before each slot of the source, and screening.py writes the job
   and reads the answer. Between runs the program's variables, heap, streams, clock and generator are put back. A run
   is ended by a count of steps, never by the time. A wild write can spoil later runs, so what is found here is only
   a lead: it counts once the edited source has been built and run like any other. */
#include "screening.h"

#ifdef CAN_SCREEN
#include <alloca.h>
#include <dlfcn.h>
#include <setjmp.h>
#include <sys/mman.h>
#ifdef __APPLE__
#include <mach-o/getsect.h>
#else
#include <link.h>
#endif

enum { MOST_SLOTS = 4096, MOST_OUTCOMES = 1 << 16, BYTES_PER_STEP = 64, STEPS_PER_RUN = 150, STEPS_PER_CRASH = 500 };
enum { OUT_OF_MEMORY = 2 };

struct pick { int slot, choice, number; struct text text; };
struct edit { int count; struct pick *picks; };

EXPORT int grade_number[MOST_SLOTS];
EXPORT const char *grade_text[MOST_SLOTS];
struct run run;

static int choices[MOST_SLOTS], depths[MOST_SLOTS];
static long last_steps[MOST_SLOTS]; /* the steps that were left at the last visit, plus one */
static char *lowest_frame;
static sigjmp_buf run_ended;
static char *variables, *first_values;
static size_t variables_size;
static FILE *answer;
typedef void (*constructor)(void);
static constructor *constructors, *end_of_constructors; /* those that screened.ld has kept from the loader */
static struct handler { void (*function)(void *); void *object; } handlers[256];
static int last_to_read;
static size_t handler_count, handlers_of_constructors;

/* What the program calls. */

void end_run(enum ending ending, int status) {
    if (!run.ending) run.ending = ending, run.status = status;
    siglongjmp(run_ended, 1);
}

EXPORT int grade_step(void) {
    char *frame = __builtin_frame_address(0);
    if (frame < lowest_frame) {
        run.extra_steps += (lowest_frame - frame) / BYTES_PER_STEP;
        lowest_frame = frame;
    }
    if (--run.steps_left < 0 || run.ending) end_run(SPIN, 0);
    return 0;
}

EXPORT int grade_pick(int slot) {
    grade_step();
    run.slot = slot;
    last_steps[slot] = run.steps_left + 1;
    depths[slot] = run.depth;
    return choices[slot];
}

/* Around each function, so that what is printed after a call is put down to the caller's slot. */
EXPORT int grade_enter(void) {
    grade_step();
    run.depth++;
    return run.slot;
}

EXPORT void grade_leave(int *slot) {
    if (--run.depth) run.slot = *slot;
}

EXPORT void grade_note_reading(void) { last_to_read = run.slot; }

EXPORT int grade_destroy_at_exit(void (*function)(void *), void *object) {
    if (handler_count == COUNT(handlers)) return 1;
    handlers[handler_count++] = (struct handler){function, object};
    return 0;
}

EXPORT int grade_atexit(void (*handler)(void)) { return grade_destroy_at_exit((void (*)(void *))handler, NULL); }

EXPORT void grade_exit(int status) {
    while (handler_count) {
        struct handler *last = &handlers[--handler_count];
        last->function(last->object);
    }
    end_run(EXIT, status & 255);
}

static void on_crash(int signal_number) {
    run.extra_steps += STEPS_PER_CRASH;
    end_run(CRASH, signal_number);
}

/* The job: whole numbers, and texts as `x` and their bytes in hexadecimal. */

static char *job;

static long next_number(void) { return strtol(job, &job, 10); }
static int digit_of(char letter) { return letter <= '9' ? letter - '0' : letter - 'a' + 10; }

static struct text next_text(void) {
    struct text text = {job += 2, 0};
    for (; *job > ' '; job += 2) text.bytes[text.size++] = digit_of(job[0]) * 16 + digit_of(job[1]);
    if (text.size) text.bytes[text.size] = 0;
    else text.bytes = "";
    return text;
}

static struct texts next_texts(void) {
    struct texts texts = {.count = next_number()};
    texts.items = calloc(texts.count + 1, sizeof *texts.items);
    for (int i = 0; i < texts.count; i++) texts.items[i] = next_text();
    return texts;
}

static struct input *next_inputs(void) {
    int count = next_number();
    struct input *inputs = calloc(count + 1, sizeof *inputs);
    for (struct input *input = inputs; input < inputs + count; input++) {
        input->clock = next_number();
        input->most_steps = next_number();
        input->most_bytes = next_number();
        input->is_piped = next_number();
        input->hides_errors = next_number();
        input->start = dlsym(module_handle, next_text().bytes);
        input->args = next_texts();
        input->lines = next_texts();
        input->files = next_texts();
    }
    return inputs;
}

static struct edit *next_edits(void) {
    int count = next_number();
    struct edit *edits = calloc(count + 1, sizeof *edits);
    for (struct edit *edit = edits; edit < edits + count; edit++) {
        edit->count = next_number();
        edit->picks = calloc(edit->count + 1, sizeof *edit->picks);
        for (struct pick *pick = edit->picks; pick < edit->picks + edit->count; pick++) {
            pick->slot = next_number();
            pick->choice = next_number();
            pick->number = next_number();
            pick->text = next_text();
        }
    }
    return edits;
}

static void read_job(void) {
    off_t size = lseek(0, 0, SEEK_END);
    job = calloc(size + 1, 1);
    if (!job || pread(0, job, size, 0) != size) _exit(OUT_OF_MEMORY);
}

/* The program's own variables. */

#ifdef __APPLE__
static void find_variables(void) {
    unsigned long size = 0;
    variables = (char *)getsegmentdata((void *)module_base, "__DATA", &size);
    variables_size = size;
}
#else
static int find_in(struct dl_phdr_info *module, size_t size, void *unused) {
    (void)size, (void)unused;
    if (module->dlpi_addr != module_base) return 0;
    uintptr_t first = 0, end = 0, read_only_end = 0;
    for (const ElfW(Phdr) *part = module->dlpi_phdr; part < module->dlpi_phdr + module->dlpi_phnum; part++) {
        if (part->p_type == PT_LOAD && part->p_flags & PF_W) first = part->p_vaddr, end = first + part->p_memsz;
        if (part->p_type == PT_GNU_RELRO) read_only_end = part->p_vaddr + part->p_memsz;
    }
    if (read_only_end > first) first = read_only_end;
    variables = (char *)(module_base + first);
    variables_size = end > first ? end - first : 0;
    return 1;
}

static void find_variables(void) { dl_iterate_phdr(find_in, NULL); }
#endif

/* One run. */

/* A page that cannot be written lies between the program's frames and ours, which go on below this one between runs.
   Where the stack begins follows from the length of our own path, so the program's start is aligned to that page. */
static void call_main(char **args, int count) {
    extern char **environ;
    enum { ROOM_FOR_OURS = 1 << 17 };
    static char *guarded;
    size_t page = getpagesize();
    char *gap = alloca(ROOM_FOR_OURS + page);
    char *guard = (char *)((uintptr_t)gap / page * page);
    lowest_frame = alloca(gap - guard + page);
    if (guard != guarded) mprotect(guarded = guard, page, PROT_NONE);
    if (support) support->begin_screened_run();
    for (constructor *each = constructors; each < end_of_constructors; each++) (*each)();
    grade_exit(run.input->start(count, args, environ));
}

/* Returns the steps that it took. */
static long run_once(const struct input *input) {
    static char *args[MOST_ARGS];
    memcpy(variables, first_values, variables_size);
    run = (struct run){.input = input, .steps_left = input->most_steps, .slot = -1, .notes = run.notes};
    handler_count = handlers_of_constructors;
    request.clock = input->clock;
    start_clock();
    forget_seed();
    reset_surroundings();
    for (int i = 0; i < input->args.count; i++)
        args[i] = strcpy(grade_malloc(input->args.items[i].size + 1), input->args.items[i].bytes);
    args[input->args.count] = NULL;
    if (!sigsetjmp(run_ended, 0)) call_main(args, input->args.count);
    flush_surroundings();
    return input->most_steps - run.steps_left + run.extra_steps + variables_size / BYTES_PER_STEP + STEPS_PER_RUN;
}

/* The answer. Each outcome is written once, and is known by its number from then on. */

static uint64_t hashed(uint64_t hash, const void *bytes, size_t size) {
    for (const unsigned char *byte = bytes; size--; byte++) hash = (hash ^ *byte) * 0x100000001B3u;
    return hash;
}

static int outcome_number(void) {
    static struct { uint64_t hash; int number; } known[2 * MOST_OUTCOMES];
    static int count;
    struct texts pieces = pieces_of_run();
    int head[] = {run.ending, run.status, run.lines_read};
    uint64_t hash = hashed(0xCBF29CE484222325u, head, sizeof head);
    for (int i = 0; i < pieces.count; i++)
        hash = hashed(hashed(hash, &pieces.items[i].size, sizeof(size_t)), pieces.items[i].bytes, pieces.items[i].size);
    size_t at = (hash >> 20) % COUNT(known);
    for (; known[at].hash; at = (at + 1) % COUNT(known))
        if (known[at].hash == hash) return known[at].number;
    if (count == MOST_OUTCOMES) _exit(0);
    known[at].hash = hash;
    fprintf(answer, "outcome %d %d %d", run.ending, run.status, run.lines_read);
    for (int i = 0; i < pieces.count; i++) fprintf(answer, " %zu", pieces.items[i].size);
    fputc('\n', answer);
    for (int i = 0; i < pieces.count; i++) fwrite(pieces.items[i].bytes, 1, pieces.items[i].size, answer);
    return known[at].number = count++;
}

static void switch_edit(const struct edit *edit, int on) {
    for (const struct pick *pick = edit->picks; pick < edit->picks + edit->count; pick++) {
        choices[pick->slot] = on ? pick->choice : 0;
        grade_number[pick->slot] = pick->number;
        grade_text[pick->slot] = pick->text.bytes;
    }
}

/* An edit can only matter if its slot is reached, and cannot share a slot with another. */
static int can_matter(const struct edit *edit, const long *reached) {
    int is_reached = 0;
    for (const struct pick *pick = edit->picks; pick < edit->picks + edit->count; pick++) {
        if (choices[pick->slot]) return 0;
        is_reached |= reached[pick->slot] != 0;
    }
    return is_reached;
}

/* A question is an input, the edits to start from, and the further ones to try one by one. Returns its steps. */
static long answer_question(const struct input *inputs, const struct edit *edits, long most_steps) {
    static long reached[MOST_SLOTS];
    static int changed[2 * MOST_OUTCOMES];
    const struct input *input = inputs + next_number();
    memset(choices, 0, sizeof choices);
    memset(last_steps, 0, sizeof last_steps);
    for (int count = next_number(); count--;) switch_edit(edits + next_number(), 1);
    long steps = run_once(input);
    int before = outcome_number(), noted = 0;
    memcpy(reached, last_steps, sizeof reached);
    for (int slot = 0; run.notes && slot < MOST_SLOTS; slot++)
        if (reached[slot]) fprintf(answer, "reached %d %ld %d\n", slot, input->most_steps - reached[slot], depths[slot]);
    if (run.notes && support && support->misreads() == FOUND_OTHER_TEXT) fprintf(answer, "misread %d\n", last_to_read);
    int last_slot = run.slot;
    for (int count = next_number(); count--;) {
        int number = next_number();
        if (steps > most_steps || noted == COUNT(changed) || !can_matter(edits + number, reached)) continue;
        switch_edit(edits + number, 1);
        steps += run_once(input);
        switch_edit(edits + number, 0);
        changed[noted] = number;
        changed[noted + 1] = outcome_number();
        if (changed[noted + 1] != before) noted += 2;
    }
    fprintf(answer, "answer %ld %d %d", steps, last_slot, before);
    for (int i = 0; i < noted; i++) fprintf(answer, " %d", changed[i]);
    fputc('\n', answer);
    fflush(answer);
    return steps;
}

void screen(void) {
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    static char buffer[1 << 16];
    answer = stdout;
    setvbuf(answer, buffer, _IOFBF, sizeof buffer);
    read_job();
    long steps_left = next_number();
    run.notes = next_number() ? answer : NULL;
    struct input *inputs = next_inputs();
    struct edit *edits = next_edits();
    handlers_of_constructors = handler_count;
    constructors = dlsym(module_handle, "grade_constructors");
    end_of_constructors = dlsym(module_handle, "grade_end_of_constructors");
    find_variables();
    first_values = malloc(variables_size + 1);
    if (!first_values || open_surroundings()) _exit(OUT_OF_MEMORY);
    memcpy(first_values, variables, variables_size);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < COUNT(crashes); i++) sigaction(crashes[i], &action, NULL);
    for (int count = next_number(); count-- && steps_left > 0;) steps_left -= answer_question(inputs, edits, steps_left);
    _exit(0);
}

#else
void screen(void) { _exit(1); }
EXPORT int grade_step(void) { return 0; }
EXPORT void grade_note_reading(void) {}
EXPORT void *grade_malloc(size_t size) { return malloc(size); }
#endif
