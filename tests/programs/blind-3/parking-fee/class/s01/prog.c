#include <stdio.h>
int main() {
    int t; char a;
    printf("===== CITY GARAGE =====\nHow many minutes did you stay? ");
    scanf("%d", &t);
    printf("Do you have a permit? "); scanf(" %c", &a);
    if (t < 31) printf("No charge today!\n");
    else {
        int h = (t - 1) / 60 + 1;
        double c = 2.5 * h > 18 ? 18 : 2.5 * h;
        if (a == 'y') c = c * .8;
        printf("HOURS ....... %d\nTOTAL DUE ... $%.2f\n", h, c);
    }
    printf("Drive safely\n");
    return 0;
}
