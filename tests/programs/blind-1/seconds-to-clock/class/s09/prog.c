#include <stdio.h>
int main() {
    int t;
    scanf("%d", &t);
    if (t <= 0) { printf("Time can't be negative\n"); return 0; }
    printf("hours %d\nminutes %d\nseconds %d\n", t/3600, t%3600/60, t%60);
    printf("clock %02d:%02d:%02d\n", t/3600, t%3600/60, t%60);
    return 0;
}
