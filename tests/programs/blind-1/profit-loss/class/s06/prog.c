#include <stdio.h>
int main() {
    double x, y;
    printf("enter cost prise:"); scanf("%lf", &x);
    printf("enter seling prise:"); scanf("%lf", &y);
    if (x <= 0) printf("invalid cost prise");
    else if (y > x) printf("proffit:%.2f\npercentege:%.2f%%", y-x, (y-x)/x*100);
    else if (x > y) printf("loss:%.2f\npercentege:%.2f%%", x-y, (x-y)/x*100);
    else printf("no proffit no loss");
    return 0;
}
