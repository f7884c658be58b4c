#include <stdio.h>
int main() {
    int a = 0, b = 0, c = 0, s = 0; char x;
    while (scanf(" %c", &x) == 1) { if (x == 'A') a++; else if (x == 'B') b++; else if (x == 'C') c++; else s++; }
    if (a + b + c + s == 0) { printf("Ballot box is empty.\n"); return 0; }
    printf("Alice: %d  Bob: %d  Carol: %d  Spoiled: %d\n", a, b, c, s);
    if (a > b && a > c) printf("Alice won by %d votes\n", a);
    else if (b > a && b > c) printf("Bob won by %d votes\n", b);
    else if (c > a && c > b) printf("Alice won by %d votes\n", c);
    else printf("Tie!\n");
    return 0;
}
