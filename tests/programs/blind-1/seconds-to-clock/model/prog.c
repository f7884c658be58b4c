#include <stdio.h>
int main(void) {
    int t;
    scanf("%d", &t);
    if (t < 0) {
        printf("Error: negative time\n");
        return 0;
    }
    printf("Hours: %d\nMinutes: %d\nSeconds: %d\n", t / 3600, t % 3600 / 60, t % 60);
    printf("Clock: %02d:%02d:%02d\n", t / 3600, t % 3600 / 60, t % 60);
    return 0;
}
