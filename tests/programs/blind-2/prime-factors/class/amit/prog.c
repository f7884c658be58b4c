#include <stdio.h>
int main() {
    int num;
    while (scanf("%d", &num) == 1) {
        if (num < 2) { printf("There are no prime factors for %d.\n", num); continue; }
        int t = num, c = 0, i = 2;
        printf("The prime factors of %d are: ", num);
        while (t != 1) {
            if (t % i == 0) { if (c) printf(", "); printf("%d", i); t /= i; c++; }
            else i++;
        }
        printf("\nThat is %d factor(s) in total.\n", c);
        if (c == 1) printf("%d is a prime number.\n", num);
        else printf("%d is a composite number.\n", num);
    }
    return 0;
}
