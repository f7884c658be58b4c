#include <stdio.h>
int main() {
    int d1, d2, m1, m2, y1, y2;
    printf("Enter frist date (day month year):\n");
    scanf("%d %d %d", &d1, &m1, &y1);
    printf("Enter secound date (day month year):\n");
    scanf("%d %d %d", &d2, &m2, &y2);
    if (!(m1 > 0 && m1 < 13 && m2 > 0 && m2 < 13 && d1 > 0 && d1 < 32 && d2 > 0 && d2 < 32)) {
        printf("Invaild date\n");
        return 0;
    }
    long t1 = y1 * 10000L + m1 * 100 + d1;
    long t2 = y2 * 10000L + m2 * 100 + d2;
    printf("debug t1=%ld t2=%ld\n", t1, t2);
    if (t1 < t2) printf("The first date is earlyer.\n");
    if (t1 > t2) printf("The second date is earlyer.\n");
    if (t1 == t2) printf("The dates are the same.\n");
    return 0;
}
