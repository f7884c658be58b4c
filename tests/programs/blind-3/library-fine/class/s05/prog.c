#include <stdio.h>
int main(void) {
    int days; double fine;
    printf("Days overdue: "); scanf("%d", &days);
    if (days < 0) printf("Invalid input.\n");
    else if (days == 0) printf("No fine.\n");
    else {
        fine = days < 6 ? days * .5 : days < 11 ? days - 2.5 : days * 2 - 12.5;
        printf("Fine: $%.2f\n", fine);
        if (days > 30) printf("Membership still active.\n");
    }
    return 0;
}
