#include <stdio.h>
int main() {
    int x;
    scanf("%d", &x);
    if (x >= 0) {
        printf("%02d:%02d:%02d\n", x/3600, x/60%60, x%60);
        printf("hrs = %d | mins = %d | secs = %d\n", x/3600, x/60%60, x%60);
    } else printf("invalid input\n");
    return 0;
}
