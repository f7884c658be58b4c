#include <stdio.h>
int line(int k, char *one, char *many) { printf("  %d %s\n", k, k == 1 ? one : many); return k; }
int main(void) {
    int due, given, sum = 0;
    printf("Item price: "); scanf("%d", &due);
    printf("Cash given: "); scanf("%d", &given);
    if (due < 0 || given < 0) printf("Bad input.\n");
    else if (given < due) printf("That's not enough, I need another %d cents.\n", due - given);
    else if (given == due) printf("There is no change to give.\n");
    else {
        int back = given - due;
        printf("Here is your %d cents back:\n", back);
        sum += line(back / 25, "quarter", "quarters"); back %= 25;
        sum += line(back / 10, "dime", "dimes"); back %= 10;
        sum += line(back / 5, "nickel", "nickels");
        sum += line(back % 5, "penny", "pennies");
        printf("That makes %d coins.\n", sum);
    }
    printf("Have a nice day!\n");
    return 0;
}
