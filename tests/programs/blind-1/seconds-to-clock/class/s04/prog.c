#include <stdio.h>
int main() {
    int sec;
    scanf("%d", &sec);
    if (sec < 0) { printf("Negative time is not allowed\n"); return 0; }
    printf("Input: %d\n", sec);
    printf("Hours: %d, Minutes: %d, Seconds: %d\n", sec/3600, sec%3600/60, sec);
    printf("Clock: %02d:%02d:%02d\n", sec/3600, sec%3600/60, sec%60);
    return 0;
}
