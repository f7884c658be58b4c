#include <stdio.h>
#include <stdlib.h>

int rolldie();
int throwdice();

int main() {
    int seed;
    printf("Seed? ");
    scanf("%d", &seed);
    srand(seed);

    int result = throwdice();
    while (result > 0) {
        printf("roll again\n");
        result = throwdice();
    }
    if (result == 0) {
        printf("You win!\n");
    } else {
        printf("House wins!\n");
    }
    return 0;
}

int throwdice() {
    int first = rolldie();
    int second = rolldie();
    int sum = first + second;
    printf("Player rolled %d + %d = %d ", first, second, sum);
    if (sum == 7 || sum == 11) {
        return 0;
    }
    if (sum == 2 || sum == 3 || sum == 12) {
        return -1;
    }
    return sum;
}

int rolldie() {
    int face = 1 + rand() % 8;
    while (face > 6) {
        face = 1 + rand() % 8;
    }
    return face;
}
