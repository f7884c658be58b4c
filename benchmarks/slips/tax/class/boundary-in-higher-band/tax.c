#include <stdio.h>

#define LOW 10000
#define MID 40000
#define HIGH 90000

int bracket(double salary) {
    if (salary > HIGH) return 4;
    if (salary >= MID) return 3;
    if (salary > LOW) return 2;
    return 1;
}

int main(void) {
    double salary;
    double due = 0;

    printf("Please enter your yearly income: ");
    scanf("%lf", &salary);

    if (salary < 0) {
        printf("That income is invalid.\n");
        return 0;
    }

    int b = bracket(salary);
    if (b == 2) due = (salary - LOW) * .20;
    if (b == 3) due = (salary - MID) * .30 + 6000;
    if (b == 4) due = (salary - HIGH) * .45 + 21000;

    printf("You are in band %d\n", b);
    printf("Tax due: %.2f\n", due);
    printf("Take-home pay: %.2f\n", salary - due);
    return 0;
}
