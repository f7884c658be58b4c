#include <stdio.h>
int main() {
    float cp, sp;
    printf("CP = "); scanf("%f", &cp);
    printf("SP = "); scanf("%f", &sp);
    if (cp <= 0) printf("Error! CP must be more than zero\n");
    else if (cp == sp) printf("You broke even\n");
    else if (sp > cp) printf("You made a profit of %.2f (%.2f%%)\n", sp-cp, (sp-cp)*100/cp);
    else printf("You made a loss of %.2f (%.2f%%)\n", cp-sp, (cp-sp)*100/cp);
    return 0;
}
