#include <stdio.h>
#include <string.h>
int main() {
    int n, a = 0, b = 0, i = 0;
    char m[3] = "";
    printf("rounds: "); scanf("%d", &n);
    if (n <= 0) { printf("invalid rounds\n"); return 0; }
    while (i++ < n) {
        printf("round %d\nP1: ", i); scanf(" %c", &m[0]);
        printf("P2: "); scanf(" %c", &m[1]);
        if (strspn(m, "rps") != 2) printf("invalid\n");
        else if (m[0] == m[1]) printf("tie\n");
        else if (strstr("rspr", m)) { printf("P1 wins\n"); a++; }
        else { printf("P2 wins\n"); b++; }
    }
    printf("score P1 %d - P2 %d\n", a, b);
    printf("%s\n", a > b ? "P1 wins the match" : b > a ? "P2 wins the match" : "match tied");
    return 0;
}
