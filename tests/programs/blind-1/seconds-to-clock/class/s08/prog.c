#include <stdio.h>
int main() {
    int n, mins;
    printf("===== Lab 2: Clock =====\n");
    scanf("%d", &n);
    if (n < 0) { printf("%d is below zero, cannot convert\n", n); return 0; }
    mins = n/60;
    printf("%dh %dm %ds\n", mins/60, mins%60, n%60);
    printf("HH:MM:SS -> %02d:%02d:%02d\n", mins/60, mins%60, n%60);
    return 0;
}
