#include <stdio.h>
struct date { int d, m, y; };
int ok(struct date x) { return x.d >= 1 && x.d <= 31 && x.m >= 1 && x.m <= 12; }
int key(struct date x) { return (x.y * 13 + x.m) * 32 + x.d; }
int main(void) {
    struct date p, q;
    printf("Please type a date as DD MM YYYY: ");
    scanf("%d %d %d", &p.d, &p.m, &p.y);
    printf("Please type another one: ");
    scanf("%d %d %d", &q.d, &q.m, &q.y);
    if (!ok(p) || !ok(q)) printf("Error: that is not a valid date\n");
    else if (key(p) < key(q)) printf("The first date (%d/%d/%d) is earlier.\n", p.d, p.m, p.y);
    else if (key(p) > key(q)) printf("The second date (%d/%d/%d) is earlier.\n", q.d, q.m, q.y);
    else printf("The two dates are the same.\n");
    return 0;
}
