#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rolldie() {
    return 1 + (int)(6 * drand48());
}

int main() {
    int throws;
    printf("How many throws? ");
    scanf("%d", &throws);
    srand48(time(NULL));
    for (int i = 0; i < throws; i++) {
        printf("You rolled %d\n", rolldie() + rolldie());
    }
    return 0;
}
