#include <stdio.h>
int main() {
    int t;
    printf("Time converter\n");
    scanf("%d", &t);
    if (t < 0) printf("Error: %d is negative\n", t);
    else printf("%d seconds = %d hours %d minutes %d seconds\n", t, t/3600, t/60%60, t%60);
    return 0;
}
