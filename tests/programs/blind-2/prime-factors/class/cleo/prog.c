#include <stdio.h>
int main() {
    int x;
    while (scanf("%d", &x) > 0) {
        if (x <= 1) printf("%d has no prime factors\n", x);
        else {
            int left = x, p = 2, c = 1;
            printf("%d = ", x);
            while (p < left) {
                if (left % p) p++;
                else { printf("%d x ", p); left /= p; c++; }
            }
            printf("%d\nNumber of factors: %d\n%d is %sprime\n", left, c, x, c > 1 ? "not " : "");
        }
    }
    return 0;
}
