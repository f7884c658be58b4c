#include <stdio.h>
int main(void) {
    int a = 0, b = 0, c = 0, spoiled = 0;
    char v;
    while (scanf(" %c", &v) == 1) {
        if (v == 'A') a++;
        else if (v == 'B') b++;
        else if (v == 'C') c++;
        else spoiled++;
    }
    if (a + b + c + spoiled == 0) {
        printf("No votes were cast.\n");
        return 0;
    }
    printf("Alice: %d\nBob: %d\nCarol: %d\nSpoiled: %d\n", a, b, c, spoiled);
    if (a > b && a > c) printf("Winner: Alice\n");
    else if (b > a && b > c) printf("Winner: Bob\n");
    else if (c > a && c > b) printf("Winner: Carol\n");
    else printf("The election is a tie.\n");
    return 0;
}
