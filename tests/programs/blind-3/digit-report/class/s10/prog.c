#include <stdio.h>
int count(int n) { return n < 10 ? 1 : 1 + count(n / 10); }
int add(int n, int e) {
    if (n == 0) return 0;
    int p = 1;
    for (int i = 0; i < e; i++) p *= n % 10;
    return p + add(n / 10, e);
}
int main() {
    int n;
    puts("Input an integer"); scanf("%d", &n);
    printf("Length -> %d\nTotal of digits -> %d\n", count(n), add(n, 1));
    if (add(n, count(n)) == n) printf("%d passes the Armstrong test\n", n);
    else printf("%d fails the Armstrong test\n", n);
}
