#include <stdio.h>
int main() {
    int n[3] = {0}, other = 0, max = 0, k = 0; char v;
    char names[3][8] = {"Alice", "Bob", "Carol"};
    while (scanf(" %c", &v) == 1) { if (v >= 'A' && v <= 'C') n[v - 'A']++; else other++; }
    if (n[0] + n[1] + n[2] + other == 0) { printf("There were no votes.\n"); return 0; }
    printf("Spoiled ballots: %d\n", other);
    for (int i = 0; i < 3; i++) { printf("%s: %d vote(s)\n", names[i], n[i]); if (n[i] > max) max = n[i]; }
    for (int i = 0; i < 3; i++) if (n[i] == max) k++;
    printf(k == 1 ? "Winner: " : "Tie between ");
    for (int i = 0; i < 3; i++) if (n[i] == max) printf("%s%s", names[i], --k ? " and " : "\n");
    return 0;
}
