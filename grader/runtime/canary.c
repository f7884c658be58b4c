/* Built and run like a student's program, to find out what this machine can see. The number typed picks a fault. */
#include <stdio.h>
#include <stdlib.h>

static int calls;

static int next_call(void) { return ++calls; }

static int reads_unset(void) {
    int unset, *at = &unset;
    return *at == calls;
}

int main(void) {
    int fault = 0, cells[2] = {0, 0};
    if (scanf("%d", &fault) != 1) return 1;
    printf("%d\n", rand());
    printf("%d %d\n", next_call(), next_call()); /* shows the order in which arguments are worked out */
    if (fault == 1) return reads_unset();
    int *cell = cells + fault; /* 2 is one too many */
    return *cell;
}
