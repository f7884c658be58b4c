#include <stdio.h>
int main() {
    double cp, sp;
    printf("Cost price ($): "); scanf("%lf", &cp);
    printf("Selling price ($): "); scanf("%lf", &sp);
    if (cp <= 0) printf("Sorry, wrong cost price entered.\n");
    else if (sp > cp) printf("You gained $%.2f, that is %.2f percent.\n", sp-cp, (sp-cp)/cp*100);
    else if (sp < cp) printf("You lost $%.2f, that is %.2f percent.\n", cp-sp, (cp-sp)/cp*100);
    else printf("You did not gain or lose anything.\n");
    printf("Thank you!\n");
    return 0;
}
