#include <stdio.h>
int main() {
    int a = 0, b = 0, c = 0, x = 0; char k;
    while (scanf(" %c", &k) != EOF)
        switch (k) { case 'A': a++; break; case 'B': b++; break; case 'C': c++; break; default: x++; }
    if (!a && !b && !c && !x) { printf("Nobody voted.\n"); return 0; }
    printf("Alice received %d votes.\nBob received %d votes.\nCarol received %d votes.\n", a, b, c);
    printf("There were %d invalid ballots.\n", x);
    if (a > b && a > c) printf("Alice wins the election!\n");
    else if (b > c && b > a) printf("Bob wins the election!\n");
    else if (c > b && c > a) printf("Carol wins the election!\n");
    else printf("It's a draw, there is no winner.\n");
    return 0;
}
