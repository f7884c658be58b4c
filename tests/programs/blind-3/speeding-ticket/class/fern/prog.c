#include <stdio.h>
int main() {
    int lim, mph;
    printf("Please enter the speed limit:\n"); scanf("%d", &lim);
    printf("Please enter the car's speed:\n"); scanf("%d", &mph);
    if (mph < 0) printf("%d is not a valid speed.\n", mph);
    else if (mph <= lim) printf("Going %d in a %d zone is legal, so no ticket.\n", mph, lim);
    else {
        int o = mph - lim, cost = 300;
        if (o <= 25) cost = 150;
        if (o <= 10) cost = 75;
        printf("Going %d in a %d zone is %d mph over the limit.\n", mph, lim, o);
        printf("Your ticket costs %d dollars.\n", cost);
        if (o > 25) printf("Also your license is suspended.\n");
    }
    return 0;
}
