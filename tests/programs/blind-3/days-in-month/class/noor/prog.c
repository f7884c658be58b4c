#include <stdio.h>
int main() {
    char *all[] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
    int mm, yy, num[] = {31,28,31,30,31,30,31,31,30,31,30,31};
    printf("Month (1-12): "); scanf("%d", &mm);
    printf("Year: "); scanf("%d", &yy);
    printf("test mm=%d yy=%d\n", mm, yy);
    if (mm >= 1 && mm <= 12) {
        int lp = yy % 400 == 0 || (yy % 4 == 0 && yy % 100 > 0);
        num[1] += lp;
        printf("In %d, %s is %d days long.\n", yy, all[mm-1], num[mm-1]);
        printf("The year %d was %sa leap year.\n", yy, lp ? "" : "not ");
    } else printf("Month out of range.\n");
    return 0;
}
