#include <stdio.h>
#include <stdlib.h>
int main() {
    int h, w, e, down[10] = {0}, total = 0;
    scanf("%d %d", &h, &w);
    if (h < 1 || h > 10 || w < 1 || w > 10) { printf("Size not valid\n"); return 0; }
    for (int y = 1; y <= h; y++) {
        int across = 0;
        for (int x = 0; x < w; x++) { scanf("%d", &e); across += e; down[x] += e; }
        printf("Row %d - %d\n", y, abs(across));
        total += across;
    }
    for (int x = 0; x < w; x++) printf("Column %d - %d\n", x + 1, abs(down[x]));
    printf("Total - %d\n", abs(total));
    return 0;
}
