#include <stdio.h>
int main() {
    int n, sum = 0, z = 0; char s[16];
    printf("*** Digit Report ***\nn = "); scanf("%d", &n);
    int len = sprintf(s, "%d", n);
    for (int i = 0; s[i]; i++) {
        int v = s[i] - '0', p = v;
        for (int j = 1; j < len; j++) p *= v;
        z += p; sum += v;
    }
    puts(z == n ? "ARMSTRONG" : "NOT ARMSTRONG");
    printf("SUM = %d, DIGITS = %d\n", sum, len);
}
