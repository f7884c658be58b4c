#include <stdio.h>
int main() {
    int al = 0, bo = 0, ca = 0, sp = 0, total = 0; char v;
    while (scanf(" %c", &v) == 1) {
        total++;
        if (v == 'A') al++; else if (v == 'B') bo++; else if (v == 'C') ca++; else sp++;
    }
    if (total == 0) { printf("error: no votes to count\n"); return 0; }
    printf("read %d ballots\n", total);
    printf("alice=%d, bob=%d, carol=%d, spoilt=%d\n", al, bo, ca, sp);
    if (al > bo && al > ca) printf("winner is alice with %d votes\n", al);
    else if (bo > al && bo > ca) printf("winner is bob with %d votes\n", bo);
    else if (ca > al && ca > bo) printf("winner is carol with %d votes\n", ca);
    else printf("tied\n");
    return 0;
}
