#include <stdio.h>
int main() {
    int num, d[12], k = 0, s = 0, a = 0;
    printf("Number please: "); scanf("%d", &num);
    int c = num;
    do { d[k++] = c % 10; c /= 10; } while (c > 0);
    for (int i = 0; i < k; i++) {
        int p = 1;
        for (int j = 0; j < k; j++) p *= d[i];
        a += p; s += d[i];
    }
    printf("Digit count: %d\nDigit sum: %d\nArmstrong: %s\n", k, s, a == num ? "yes" : "no");
    return 0;
}
