#include <stdio.h>
int main() {
    int n;
    scanf("%d", &n);
    if (n < 0) { printf("Error: negative time\n"); return 0; }
    int h = n/3600, m = n/60%60, s = n%60;
    printf("That is %d seconds, %d minutes and %d hours\n", h, m, s);
    printf("Clock: %02d:%02d:%02d\n", h, m, s);
    return 0;
}
