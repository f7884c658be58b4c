#include <stdio.h>
#include <stdlib.h>

int rolldie();

int main() {
    int seed;
    printf("Enter seed value: ");
    scanf("%d", &seed);
    srand(seed);

    for (int i = 0; i < 5; i++) {
        int first = rolldie();
        int second = rolldie();
        printf("Player rolled %d + %d = %d\n", first, second, first + second);
    }
    return 0;
}

int rolldie() {
    return 1 + rand() % 6;
}
