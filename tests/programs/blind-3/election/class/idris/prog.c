#include <stdio.h>
int main() {
    int a = 0, b = 0, c = 0, s = 0; char v;
    while (scanf(" %c", &v) == 1) { if (v == 'A') a++; else if (v == 'B') b++; else if (v == 'C') c++; else s++; }
    if (a + b + c + s == 0) { printf("No votes were cast\n"); return 0; }
    printf("Votes for Alice = %d\n", a);
    printf("Votes for Carol = %d\n", b);
    printf("Votes for Bob = %d\n", c);
    printf("Spoiled votes = %d\n", s);
    if (a > b && a > c) printf("The winner is Alice\n");
    else if (b > a && b > c) printf("The winner is Bob\n");
    else if (c > a && c > b) printf("The winner is Carol\n");
    else printf("It is a tie\n");
    return 0;
}
