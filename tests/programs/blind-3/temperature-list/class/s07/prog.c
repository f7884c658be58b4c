#include <stdio.h>
int higher(double a[], int n, double m) { int c = 0; while (n--) if (a[n] > m) c++; return c; }
int main() {
    double a[100], s = 0; int n = 0;
    while (scanf("%lf", &a[n]) > 0) s += a[n++];
    puts("Temperture Report\n=================");
    if (n > 0) {
        printf("Readings        %6d\n", n);
        printf("Avarage         %6.2f C\n", s / n);
        printf("Over avarage    %6d\n", higher(a, n, s / n));
    } else puts("Error - no data");
    return 0;
}
