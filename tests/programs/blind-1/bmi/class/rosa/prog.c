#include <stdio.h>
int main(void) {
    double peso, alt, imc;
    printf("Wieght in kg: "); scanf("%lf", &peso);
    printf("Hieght in m: "); scanf("%lf", &alt);
    if (peso <= 0 || alt <= 0) { printf("Invalid imput\n"); return 0; }
    imc = peso / (alt*alt);
    printf("\nB.M.I. -> %.1f\n", imc);
    if (imc < 18.5) printf("Catagory -> under weight\n");
    if (imc >= 18.5 && imc < 25) printf("Catagory -> normal\n");
    if (imc >= 25 && imc < 30) printf("Catagory -> over weight\n");
    if (imc >= 30) printf("Catagory -> obese\n");
    return 0;
}
