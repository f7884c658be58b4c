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

int main() {
    openTable();
    for (int i = 10; i > 0; i -= 2) {
        suspense();
        printf("\n");
    }
    return 0;
}
