#include <stdio.h>
int main() {
    int v1 = 0, v2 = 0, v3 = 0, sp = 0; char c;
    printf("Enter the votes (A, B or C), Ctrl-D to finish:\n");
    while (scanf(" %c", &c) == 1) { if (c == 'A') v1++; else if (c == 'B') v2++; else if (c == 'C') v3++; else sp++; }
    if (v1 + v2 + v3 + sp == 0) { printf("No votes where cast\n"); return 0; }
    printf("%d for Alice\n%d for Bob\n%d for Carol\n%d spoilled\n\n", v1, v2, v3, sp);
    if (v1 > v2 && v1 > v3) printf("Congratulations Alice, you are elected!\n");
    else if (v2 > v1 && v2 > v3) printf("Congratulations Bob, you are elected!\n");
    else if (v3 > v1 && v3 > v2) printf("Congratulations Carol, you are elected!\n");
    else printf("We have a tie!\n");
    return 0;
}
