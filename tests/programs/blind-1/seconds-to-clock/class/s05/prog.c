#include <stdio.h>
int main() {
    int s, m = 0, h = 0;
    scanf("%d", &s);
    if (s < 0) { puts("Error: negative time"); return 0; }
    while (s >= 3600) { s -= 3600; h++; }
    while (s >= 60) { s -= 60; m++; }
    printf("Hours: %d\n", h);
    printf("Minutes: %d\n", m);
    printf("Seconds: %d\n", s);
    printf("Clock: %02d:%02d:%02d\n", h, m, s);
    return 0;
}
