#include <stdio.h>
double bal = 500;
void change(int sign) {
    double v;
    printf("Enter amount: "); scanf("%lf", &v);
    if (v <= 0) puts("Invalid amount.");
    else if (sign < 0 && v > bal) puts("Insufficient funds.");
    else { bal += sign * v; printf("%s $%.2f. New balance: $%.2f\n", sign < 0 ? "Deposited" : "Withdrew", v, bal); }
}
int main() {
    int c;
    for (;;) {
        printf("1) Balance 2) Deposit 3) Withdraw 4) Quit\nEnter choice: "); scanf("%d", &c);
        if (c == 1) printf("Balance: $%.2f\n", bal);
        else if (c == 2) change(1);
        else if (c == 3) change(-1);
        else if (c == 4) break;
        else puts("Invalid choice.");
    }
    printf("Final balance: $%.2f\n", bal);
}
