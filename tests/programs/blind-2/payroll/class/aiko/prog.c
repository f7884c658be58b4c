#include <stdio.h>
int main() {
    float hrs, rate, pay;
    printf("How many hours did you work? "); scanf("%f", &hrs);
    printf("What is your wage? "); scanf("%f", &rate);
    if (hrs < 0 || rate < 0) { printf("Sorry, hours and wage can't be negative!\n"); return 0; }
    if (hrs <= 40) { pay = hrs * rate; printf("You did not work any overtime.\n"); }
    else { pay = 40 * rate + (hrs - 40) * rate * 1.5; printf("You worked %.1f hours of overtime.\n", hrs - 40); }
    printf("You earned $%.2f, pay $%.2f in tax and take home $%.2f.\n", pay, pay / 5, pay - pay / 5);
    return 0;
}
