#include <stdio.h>
int main() {
    int t, rem;
    scanf("%d", &t);
    if (t < 0) { printf("ERROR - negitive time\n"); return 0; }
    rem = t % 3600;
    printf("debug rem=%d\n", rem);
    printf("Hours: %d\nMinuts: %d\nSeconds: %d\n", t/3600, rem/60, rem%60);
    printf("Clock: %02d:%02d:%02d\n", t/3600, rem/60, rem%60);
    return 0;
}
