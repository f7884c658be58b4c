#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rolldie() {
    int face;
    do {
        face = 1 + rand() % 8;
    } while (face > 6);
    return face;
}

int main() {
    int throws;
    printf("How many throws? ");
    scanf("%d", &throws);
    srand(time(NULL));
    for (int i = 0; i < throws; i++) {
        printf("You rolled %d\n", rolldie() + rolldie());
    }
    return 0;
}
