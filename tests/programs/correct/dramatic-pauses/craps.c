#define _DEFAULT_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int rolldie() {
    usleep(20000); // the die tumbles
    int pips = 1 + rand() % 8;
    while (pips == 7 || pips == 8) pips = 1 + rand() % 8;
    return pips;
}

int suspense() {
    printf("Player rolled ");
    fflush(stdout);
    int red = rolldie();
    int white = rolldie();
    printf("%d + %d = %d", red, white, red + white);
    fflush(stdout);
    usleep(150000);
    return red + white;
}

void openTable() {
    int seed = 0;
    printf("Enter seed value: ");
    fflush(stdout);
    scanf("%d", &seed);
    srand(seed);
    sleep(1); // drum roll
}

int throwdice() {
    int total = suspense();
    if (total == 7 || total == 11) {
        printf(" Player wins!\n");
        return 0;
    } else if (total == 2 || total == 3 || total == 12) {
        printf(" House wins!\n");
        return -1;
    } else {
        printf(" roll again\n");
        return total;
    }
}

int main() {
    openTable();
    while (throwdice() > 0) usleep(100000);
    return 0;
}
