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
    char more = 'y';
    openTable();
    while (more == 'y') {
        int point = suspense();
        int happy = point == 7 || point == 11;
        if (point >= 4 && point <= 10 && !happy) {
            int total = 0;
            while (total != 7 && !happy) {
                printf(" roll again\n");
                total = suspense();
                happy = total == point;
            }
        }
        printf(" %s wins!\n", happy ? "Player" : "House");
        usleep(250000); // let it sink in
        printf("Play again? ");
        fflush(stdout);
        if (scanf(" %c", &more) != 1) break;
    }
    return 0;
}
