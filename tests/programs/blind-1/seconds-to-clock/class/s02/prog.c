#include <stdio.h>
int main() {
    int total, h, m, s;
    printf("Enter seconds: ");
    scanf("%d", &total);
    if (total < 0) { printf("Time cannot be negative!\n"); return 0; }
    h = total/3600; m = (total-h*3600)/60; s = total-h*3600-m*60;
    printf("%d seconds is %d hours, %d minutes and %d seconds\n", total, h, m, s);
    printf("On a clock: %02d:%02d:%02d\n", h, m, s);
    return 0;
}
