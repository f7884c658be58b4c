#include <stdio.h>
int main() {
    int input;
    while (scanf("%d", &input) == 1) {
        printf("You entered %d.\n", input);
        if (input < 2) { printf("%d has no prime factors\n", input); continue; }
        int w = input, all = 0, count = 0;
        printf("%d = ", input);
        for (int p = 2; p <= w; p++) {
            if (w % p == 0) count++;
            while (w % p == 0) { if (all++) printf(" x "); printf("%d", p); w /= p; }
        }
        printf("\nThe product above for %d has %d factors and %d is %s\n", input, count, input, all == 1 ? "prime" : "not prime");
    }
    return 0;
}
