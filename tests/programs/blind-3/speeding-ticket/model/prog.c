#include <stdio.h>
int main(void) {
    int limit, speed;
    printf("Speed limit: ");
    scanf("%d", &limit);
    printf("Your speed: ");
    scanf("%d", &speed);
    if (speed < 0) { printf("Invalid speed.\n"); return 0; }
    if (speed <= limit) { printf("No ticket.\n"); return 0; }
    int over = speed - limit;
    printf("Ticket: %d mph over the limit.\n", over);
    printf("Fine: $%d\n", over <= 10 ? 75 : over <= 25 ? 150 : 300);
    if (over > 25) printf("License suspended.\n");
    return 0;
}
