#include <stdio.h>
int main() {
    float bal = 500, a; int n;
    do {
        printf("1)balance 2)deposit 3)withdraw 4)quit\nchoice:");
        scanf("%d", &n);
        if (n == 1) printf("ballance: %.2f\n", bal);
        if (n == 2) { printf("ammount:"); scanf("%f", &a);
            if (a <= 0) printf("invalid ammount\n");
            else { bal = bal + a; printf("deposited %.2f new ballance: %.2f\n", a, bal); } }
        if (n == 3) { printf("ammount:"); scanf("%f", &a);
            if (a <= 0) printf("invalid ammount\n");
            else if (bal < a) printf("insufficent funds\n");
            else { bal = bal - a; printf("withdrawed %.2f new ballance: %.2f\n", a, bal); } }
        if (n < 1 || n > 4) printf("invalid choise\n");
    } while (n != 4);
    printf("final ballance: %.2f\n", bal);
}
