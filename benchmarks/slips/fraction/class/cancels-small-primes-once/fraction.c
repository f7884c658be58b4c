#include <stdio.h>

void cancel(int *n, int *d) {
    if (*n % 2 == 0 && *d % 2 == 0) {
        *n = *n / 2;
        *d = *d / 2;
    }
    if (*n % 3 == 0 && *d % 3 == 0) {
        *n = *n / 3;
        *d = *d / 3;
    }
    if (*n % 5 == 0 && *d % 5 == 0) {
        *n = *n / 5;
        *d = *d / 5;
    }
}

void show(int n, int d) {
    if (d == 1)
        printf("Sum: %d\n", n);
    else
        printf("Sum: %d/%d\n", n, d);
}

int main() {
    int firstN, firstD, secondN, secondD;
    scanf("%d %d %d %d", &firstN, &firstD, &secondN, &secondD);

    if (firstD == 0 || secondD == 0) {
        printf("Zero denominator\n");
        return 0;
    }

    int newD = firstD * secondD;
    int newN = firstN * secondD;
    newN += secondN * firstD;
    cancel(&newN, &newD);
    show(newN, newD);
    return 0;
}
