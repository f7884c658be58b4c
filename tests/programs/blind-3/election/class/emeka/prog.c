#include <stdio.h>
int main() {
    int v[4] = {0}, n = 0; char ch;
    char *name[] = {"Alice", "Bob", "Carol"};
    while (scanf(" %c", &ch) == 1) { v[ch >= 'A' && ch <= 'C' ? ch - 'A' : 3]++; n++; }
    if (n == 0) { printf("No votes.\n"); return 0; }
    int best = 0;
    for (int i = 0; i < 3; i++) {
        printf("%s got %d votes\n", name[i], v[i]);
        if (v[i] > v[best]) best = i;
    }
    printf("%d spoiled\n", v[3]);
    if (v[0] == v[1] && v[1] == v[2]) printf("It's a draw\n");
    else printf("%s comes first\n", name[best]);
    return 0;
}
