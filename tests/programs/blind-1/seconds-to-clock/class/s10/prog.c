#include <stdio.h>
int main() {
    int v, sec, min, hr;
    scanf("%d", &v);
    if (v < 0) { printf("Please give a positive number.\n"); return 0; }
    sec = v%60; v /= 60; min = v%60; hr = v/60;
    printf("SECONDS\t%d\nMINUTES\t%d\nHOURS\t%d\n", sec, min, hr);
    printf("The time is %02d:%02d:%02d.\n", hr, min, sec);
    return 0;
}
