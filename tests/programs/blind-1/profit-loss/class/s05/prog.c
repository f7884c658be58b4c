#include <stdio.h>
int main() {
    double cp, sp;
    printf("Enter the cost price: "); scanf("%lf", &cp);
    printf("Enter the selling price: "); scanf("%lf", &sp);
    if (cp <= 0) printf("Invalid cost price.\n");
    else if (sp > cp) printf("Cost %.2f, sold %.2f, profit %.2f, percentage %.2f%%\n", cp, sp, sp-cp, (sp-cp)/sp*100);
    else if (sp < cp) printf("Cost %.2f, sold %.2f, loss %.2f, percentage %.2f%%\n", cp, sp, cp-sp, (cp-sp)/cp*100);
    else printf("No profit, no loss.\n");
    return 0;
}
