/* Run in the place of a program that has failed, it takes what the spec's limits promise to every program:

     control RESERVED_MB USED_MB FILE_KB USES_STACK

   It prints what it is about to take, and `done` at the end. So its last line names what the machine lacks. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void take_memory(size_t reserved_mb, size_t used_mb) {
    char *block = malloc(reserved_mb << 20);
    if (!block) exit(1);
    memset(block, 1, used_mb << 20);
}

static void take_descriptors(void) {
    for (int i = 0; i < 200; i++)
        if (dup(1) < 0) exit(1);
}

static void take_file(long kb) {
    static char block[1000];
    FILE *file = fopen("control", "w");
    for (long i = 0; file && i < kb; i++)
        if (fwrite(block, sizeof block, 1, file) != 1) exit(1);
    if (!file || fclose(file)) exit(1);
}

static void take_stack(void) {
    volatile char room[7 << 20];
    room[0] = 1;
    (void)room[0];
}

int main(int argc, char **argv) {
    if (argc != 5) return 1;
    puts("the memory");
    take_memory(atol(argv[1]), atol(argv[2]));
    puts("the open files");
    take_descriptors();
    puts("the room for files");
    if (atol(argv[3])) take_file(atol(argv[3]));
    puts("the stack");
    if (atoi(argv[4])) take_stack();
    puts("done");
    return 0;
}
