#include <stdio.h>
#include <string.h>

int cells[5];
int sz = 0;

// gives -1 if there is nothing
int getTop(void) {
    if (sz == 0)
        return -1;
    return cells[sz - 1];
}

int main(void) {
    char cmd[10];
    int r;

    while (scanf("%9s", cmd) == 1) {
        r = getTop();
        if (strcmp(cmd, "pop") == 0 || strcmp(cmd, "top") == 0) {
            if (r == -1) {
                printf("error: empty stack\n");
            } else {
                printf("%s -> %d\n", cmd, r);
                if (cmd[0] == 'p')
                    sz--;
            }
        } else if (strcmp(cmd, "size") == 0) {
            printf("%s -> %d\n", cmd, sz);
        } else if (strcmp(cmd, "push") == 0) {
            scanf("%d", &r);
            if (sz > 4)
                printf("error: full stack\n");
            else
                cells[sz++] = r;
        } else {
            printf("error: bad command\n");
        }
    }
    return 0;
}
