#include <stdio.h>
int main() {
    double money = 500, amt; int opt;
    printf("Welcome to Lee's Bank!\n");
    while (1) {
        printf("\n===== MENU =====\n1. Check balance\n2. Deposit\n3. Withdraw\n4. Exit\nSelect an option (1-4): ");
        scanf("%d", &opt);
        if (opt == 4) break;
        if (opt == 1) printf("You have $%.2f\n", money);
        else if (opt == 2) {
            printf("How much to deposit? "); scanf("%lf", &amt);
            if (amt > 0) { money += amt; printf("You put in $%.2f and now have $%.2f\n", amt, money); }
            else printf("The amount must be positive.\n");
        } else if (opt == 3) {
            printf("How much to withdraw? "); scanf("%lf", &amt);
            if (amt <= 0) printf("The amount must be positive.\n");
            else if (amt > money) printf("Sorry, you don't have enough money.\n");
            else { money -= amt; printf("You took out $%.2f and now have $%.2f\n", amt, money); }
        } else printf("That is not on the menu.\n");
    }
    printf("You leave with $%.2f. Have a nice day!\n", money);
}
