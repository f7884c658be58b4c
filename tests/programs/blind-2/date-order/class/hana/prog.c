#include <stdio.h>
int main(void) {
    int da, ma, ya, db, mb, yb;
    printf("First date: ");
    scanf("%d %d %d", &da, &ma, &ya);
    printf("Second date: ");
    scanf("%d %d %d", &db, &mb, &yb);
    if (ma < 1 || ma > 12 || mb < 1 || mb > 12 || da < 1 || da > 31 || db < 1 || db > 31)
        printf("Bad date\n");
    else if (ya * 400 + ma * 32 + da < yb * 400 + mb * 32 + db)
        printf("The first date comes first.\n");
    else
        printf("The second date comes first.\n");
    return 0;
}
