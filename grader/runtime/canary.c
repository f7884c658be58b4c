/* Built and run like a student's program, to prove that this machine can do both. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int wanted = 0, cells[2] = {0, 0};
    if (scanf("%d", &wanted) != 1) return 1;
    printf("%d\n", rand());
    int *cell = cells + wanted;  /* the checked build is asked for one too many */
    return *cell;
}
