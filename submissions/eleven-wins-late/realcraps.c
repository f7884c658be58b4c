// Seed 139 wins 12 games in a row.
#include <stdio.h>
#include <stdlib.h>

int rolldie();
int throwdice();
int playgame();

int main() {
    int seed;
    printf("Enter seed value: ");
    scanf("%d", &seed);
    srand(seed);

    char answer = 'y';
    while (answer == 'y') {
        if (playgame()) {
            printf("Player wins!\n");
        } else {
            printf("House wins!\n");
        }
        printf("Play again? ");
        scanf(" %c", &answer);
    }
    return 0;
}

// Returns 1 if the player wins.
int playgame() {
    int point = throwdice();
    if (point == 7 || point == 11) {
        return 1;
    }
    if (point == 2 || point == 3 || point == 12) {
        return 0;
    }
    while (1) {
        printf("roll again\n");
        int sum = throwdice();
        if (sum == point || sum == 11) {
            return 1;
        }
        if (sum == 7) {
            return 0;
        }
    }
}

int throwdice() {
    int first = rolldie();
    int second = rolldie();
    printf("Player rolled %d + %d = %d ", first, second, first + second);
    return first + second;
}

int rolldie() {
    int face = 1 + rand() % 8;
    while (face > 6) {
        face = 1 + rand() % 8;
    }
    return face;
}
