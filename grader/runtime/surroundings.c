/* The streams, files and heap of a program that is being screened. All are in memory, so they are quickly put back.
   A stream never ends a run itself, since it is inside the C library. It sets the ending, and the next step sees it. */
#include "screening.h"

#ifdef CAN_SCREEN
#include <sys/mman.h>
#ifdef __APPLE__
#define __fpurge fpurge
#else
#include <stdio_ext.h>
#endif

enum { MOST_TURNS = 256, MOST_FILES = 8, MOST_STREAMS = 16, FILE_BYTES = 1 << 16, HEAP_BYTES = 32 << 20 };
enum { STEPS_PER_CALL = 12, STEPS_PER_OPENING = 100, HEAP_BYTES_PER_STEP = 64, ALIGNMENT = 16 };

struct file { char name[128], bytes[FILE_BYTES]; size_t size; int is_written; };
struct stream { FILE *handle; struct file *file; size_t at; int appends, is_closed; };

static struct file screen_text, files[MOST_FILES];
static struct stream streams[MOST_STREAMS];
static size_t turn_ends[MOST_TURNS], read_in_line, heap_used;
static int file_count;
static char *heap;
static FILE *keyboard, *display, *nowhere;

typedef ssize_t reader(void *, char *, size_t);
typedef ssize_t writer(void *, const char *, size_t);

static off_t seek_file(struct stream *stream, off_t offset, int from) {
    if (!stream) return -1;
    offset += from == SEEK_CUR ? stream->at : from == SEEK_END ? stream->file->size : 0;
    return offset < 0 || (size_t)offset > stream->file->size ? -1 : (off_t)(stream->at = offset);
}

#ifdef __APPLE__
static FILE *open_stream(struct stream *stream, const char *mode, reader *read, writer *write) {
    int both = strchr(mode, '+') != NULL;
    return funopen(stream, both || *mode == 'r' ? (void *)read : NULL, both || *mode != 'r' ? (void *)write : NULL,
                   (void *)seek_file, NULL);
}
#else
static int seek(void *stream, off64_t *offset, int from) { return (*offset = seek_file(stream, *offset, from)) < 0 ? -1 : 0; }

static FILE *open_stream(struct stream *stream, const char *mode, reader *read, writer *write) {
    return fopencookie(stream, mode, (cookie_io_functions_t){read, write, seek, NULL});
}
#endif

static void stop(enum ending ending) {
    if (!run.ending) run.ending = ending;
}

static size_t put(struct file *file, size_t at, const char *bytes, size_t size) {
    size_t most = run.input->most_bytes < FILE_BYTES ? run.input->most_bytes : FILE_BYTES;
    size_t room = at < most ? most - at : 0;
    run.steps_left -= STEPS_PER_CALL;
    if (run.ending && run.ending != EXIT) return at;
    if (size > room) size = room, stop(FLOOD);
    int number = file == &screen_text ? -1 : (int)(file - files);
    if (run.notes) fprintf(run.notes, "wrote %d %d %zu %d\n", run.slot, number, at, run.depth);
    memcpy(file->bytes + at, bytes, size);
    if (at + size > file->size) file->size = at + size;
    return at + size;
}

static ssize_t write_screen(void *unused, const char *bytes, size_t size) {
    (void)unused;
    put(&screen_text, screen_text.size, bytes, size);
    return size;
}

static ssize_t write_nowhere(void *unused, const char *bytes, size_t size) {
    (void)unused, (void)bytes;
    return size;
}

/* As on a terminal, a read gives no more than one typed line, and a new turn begins with it. */
static ssize_t read_keyboard(void *unused, char *buffer, size_t size) {
    (void)unused;
    const struct texts *lines = &run.input->lines;
    run.steps_left -= STEPS_PER_CALL;
    if (run.ending) return 0;
    if (!run.lines_read || read_in_line == lines->items[run.lines_read - 1].size) {
        int has_ended = run.input->is_piped || (run.lines_read && !lines->items[run.lines_read - 1].size);
        if (run.lines_read == lines->count && has_ended) return 0;
        fflush(display);
        if (run.notes) fprintf(run.notes, "read %d\n", run.slot);
        if (run.lines_read == lines->count || run.lines_read == MOST_TURNS) return stop(WAITING), 0;
        turn_ends[run.lines_read++] = screen_text.size;
        read_in_line = 0;
    }
    const struct text *line = &lines->items[run.lines_read - 1];
    if (size > line->size - read_in_line) size = line->size - read_in_line;
    memcpy(buffer, line->bytes + read_in_line, size);
    read_in_line += size;
    return size;
}

static ssize_t read_file(void *cookie, char *buffer, size_t size) {
    struct stream *stream = cookie;
    size_t left = !stream->is_closed && stream->at < stream->file->size ? stream->file->size - stream->at : 0;
    if (size > left) size = left;
    memcpy(buffer, stream->file->bytes + stream->at, size);
    stream->at += size;
    return size;
}

static ssize_t write_file(void *cookie, const char *bytes, size_t size) {
    struct stream *stream = cookie;
    if (stream->is_closed) return 0;
    stream->at = put(stream->file, stream->appends ? stream->file->size : stream->at, bytes, size);
    return size;
}

static struct file *new_file(const char *name) {
    if (file_count == MOST_FILES) return NULL;
    struct file *file = &files[file_count++];
    snprintf(file->name, sizeof file->name, "%s", name);
    file->size = file->is_written = 0;
    return file;
}

static void release(struct stream *stream) {
    FILE *handle = stream->handle;
    stream->handle = NULL;
    if (handle) fclose(handle);
}

/* One that the program has closed is kept as long as may be. An edit can make it use that again, and if it had been
   freed, that would damage the heap for all later runs. */
static struct stream *unused_stream(void) {
    for (struct stream *stream = streams; stream < streams + MOST_STREAMS; stream++)
        if (!stream->handle) return stream;
    for (struct stream *stream = streams; stream < streams + MOST_STREAMS; stream++)
        if (stream->is_closed) return release(stream), stream;
    return NULL;
}

/* The screened build has these names in place of the C library's. */

EXPORT FILE *grade_fopen(const char *name, const char *mode) {
    struct file *file = files;
    struct stream *stream = unused_stream();
    run.steps_left -= STEPS_PER_OPENING;
    while (file < files + file_count && strcmp(file->name, name)) file++;
    if (file == files + file_count) file = *mode == 'r' ? NULL : new_file(name);
    if (!file || !stream) return errno = ENOENT, NULL;
    if (*mode == 'w') file->size = 0;
    file->is_written |= *mode != 'r' || strchr(mode, '+');
    *stream = (struct stream){open_stream(stream, mode, read_file, write_file), file, 0, *mode == 'a', 0};
    if (stream->handle && (*mode != 'r' || strchr(mode, '+'))) setvbuf(stream->handle, NULL, _IONBF, 0);
    return stream->handle;
}

EXPORT int grade_fclose(FILE *handle) {
    if (!handle) end_run(CRASH, SIGSEGV);
    for (struct stream *stream = streams; stream < streams + MOST_STREAMS; stream++) {
        if (stream->handle != handle) continue;
        __fpurge(handle); /* only what was read ahead: nothing that is written waits in a buffer */
        stream->is_closed = 1;
    }
    return 0;
}

/* Each block has its size before it. None is used twice in a run. */
EXPORT void *grade_malloc(size_t size) {
    if (!heap) return calloc(1, size); /* a constructor asks, before the first run */
    if (size > HEAP_BYTES || heap_used + size + 2 * ALIGNMENT > HEAP_BYTES) return NULL;
    char *block = heap + heap_used + ALIGNMENT;
    heap_used += (size / ALIGNMENT + 2) * ALIGNMENT;
    run.extra_steps += size / HEAP_BYTES_PER_STEP;
    ((size_t *)block)[-1] = size;
    return memset(block, 0, size);
}

EXPORT void *grade_calloc(size_t count, size_t size) { return size && count > HEAP_BYTES / size ? NULL : grade_malloc(count * size); }

EXPORT void *grade_realloc(char *old, size_t size) {
    if (old && (old < heap || old >= heap + HEAP_BYTES)) return realloc(old, size); /* from strdup or getline */
    char *block = grade_malloc(size);
    size_t old_size = old ? ((size_t *)old)[-1] : 0;
    return block && old ? memcpy(block, old, old_size < size ? old_size : size) : block;
}

EXPORT void grade_free(void *block) { (void)block; }

int open_surroundings(void) {
    size_t guard_bytes = 1 << 20;
    char *area = mmap(NULL, HEAP_BYTES + 2 * guard_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    keyboard = open_stream(NULL, "r", read_keyboard, NULL);
    display = open_stream(NULL, "w", NULL, write_screen);
    nowhere = open_stream(NULL, "w", NULL, write_nowhere);
    if (area == MAP_FAILED || !keyboard || !display || !nowhere) return -1;
    heap = area + guard_bytes;
    return mprotect(heap, HEAP_BYTES, PROT_READ | PROT_WRITE) || setvbuf(display, NULL, _IONBF, 0);
}

void reset_surroundings(void) {
    const struct texts *given = &run.input->files;
    __fpurge(keyboard);
    clearerr(keyboard);
    stdin = keyboard;
    stdout = display;
    stderr = run.input->hides_errors ? nowhere : display;
    screen_text.size = heap_used = file_count = 0;
    for (int i = 0; i + 1 < given->count; i += 2) {
        struct file *file = given->items[i + 1].size <= FILE_BYTES ? new_file(given->items[i].bytes) : NULL;
        if (file) memcpy(file->bytes, given->items[i + 1].bytes, file->size = given->items[i + 1].size);
    }
}

void flush_surroundings(void) {
    fflush(display);
    for (struct stream *stream = streams; stream < streams + MOST_STREAMS; stream++) release(stream);
}

/* What was printed in each turn, and then the name and the text of each file. An unwritten one has neither. */
struct texts pieces_of_run(void) {
    static struct text items[MOST_TURNS + 1 + 2 * MOST_FILES];
    struct texts pieces = {items, 0};
    size_t start = 0;
    if (run.input->is_piped) run.lines_read = 0;
    for (int turn = 0; turn <= run.lines_read; turn++) {
        size_t end = turn < run.lines_read ? turn_ends[turn] : screen_text.size;
        items[pieces.count++] = (struct text){screen_text.bytes + start, end - start};
        start = end;
    }
    for (struct file *file = files; file < files + file_count; file++) {
        items[pieces.count++] = (struct text){file->name, file->is_written ? strlen(file->name) : 0};
        items[pieces.count++] = (struct text){file->bytes, file->is_written ? file->size : 0};
    }
    return pieces;
}
#endif
