#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int throws;
    printf("How many throws? ");
    scanf("%d", &throws);
    srand(time(NULL));
    for (int i = 0; i < throws; i++) {
        printf("You rolled %d\n", 2 + rand() % 11);
    }
    return 0;
}
