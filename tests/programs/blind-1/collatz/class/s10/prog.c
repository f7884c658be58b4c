#include <stdio.h>
int main() {
    int seq[500], len = 1, m;
    scanf("%d", &seq[0]);
    if (seq[0] < 1) { puts("Sorry, the number has to be greater than 0."); return 0; }
    m = seq[0];
    while (seq[len-1] != 1) {
        int p = seq[len-1];
        seq[len] = p % 2 ? 3*p+1 : p/2;
        if (seq[len] > m) m = seq[len];
        len++;
    }
    printf("Steps    : %d\nPeak     : %d\nSequence :", len-1, m);
    for (int i = 0; i < len; i++) printf(" %d", seq[i]);
    printf("\n");
}
