#include <stdio.h>
int main() {
    int days; double owed = 0;
    printf("Welcome to the library!\nNumber of late days:\n"); scanf("%d", &days);
    for (int k = days; k > 0; k--) {
        if (k > 10) owed += 2; else if (k > 5) owed += 1; else owed += .5;
    }
    if (days < 0) printf("Please enter 0 or more days.\n");
    else if (days == 0) printf("There is no late fee. Thank you!\n");
    else if (days <= 30) printf("The late fee is $%.2f.\n", owed);
    else printf("The late fee is $%.2f and your account is now suspended.\n", owed);
    return 0;
}
