#include <stdio.h>

int main() {
    double money, rate, t;
    int cat;

    printf("What do you earn? ");
    scanf("%lf", &money);

    if (money < 0) {
        printf("Invalid amount\n");
        return 0;
    }

    if (money > 90000) {
        cat = 4;
        rate = 45;
    } else if (money > 40000) {
        cat = 3;
        rate = 30;
    } else if (money > 10000) {
        cat = 2;
        rate = 20;
    } else {
        cat = 1;
        rate = 0;
    }

    t = money * rate / 100;

    printf("Tax band - %d\n", cat);
    printf("Tax to pay - %.2f\n", t);
    printf("Left over - %.2f\n", money - t);
    return 0;
}
