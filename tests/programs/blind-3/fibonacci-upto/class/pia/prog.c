#include <stdio.h>
int main() {
    int num, one = 0, two = 1, cnt = 0, flag = 0;
    printf("Enter a limmit: "); scanf("%d", &num);
    if (num < 0) { printf("the limit must not be negitive\n"); return 0; }
    printf("terms: [ ");
    while (one <= num) { printf("%d ", one); flag = one == num; int s = one + two; one = two; two = s; cnt++; }
    printf("]\nloop done\n");
    if (flag) printf("%d IS a fibonaci number\n", num); else printf("%d is NOT a fibonaci number\n", num);
    printf("count: %d\n", cnt);
    return 0;
}
