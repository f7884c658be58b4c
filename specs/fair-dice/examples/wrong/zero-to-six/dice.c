#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rolldie() {
    return rand() % 7;
}

int main() {
    int throws;
    printf("How many throws? ");
    scanf("%d", &throws);
    srand(time(NULL));
    for (int i = 0; i < throws; i++) {
        int sum;
        do {
            sum = rolldie() + rolldie();
        } while (sum < 2);
        printf("You rolled %d\n", sum);
    }
    return 0;
}
