#include <stdio.h>
#include <stdlib.h>

int rolldie() {
    return rand() % 7;
}

int throwdice() {
    int first = rolldie();
    int second = rolldie();
    printf("Player rolled %d + %d = %d ", first, second, first + second);
    return first + second;
}

// Returns how many times the wager is won: 1, 2 or -1.
int playround() {
    int point = throwdice();
    if (point == 7 || point == 11) {
        printf("Natural!\n");
        return 1;
    }
    if (point == 2 || point == 3 || point == 12) {
        printf(point == 2 ? "Snake eyes!\n" : "Craps!\n");
        return -1;
    }
    printf("The point is %d.\n", point);
    while (1) {
        int sum = throwdice();
        if (sum == point) {
            printf("Point made!\n");
            return 2;
        }
        if (sum == 7) {
            printf("Seven out!\n");
            return -1;
        }
        printf("No point.\n");
    }
}

int main() {
    int seed;
    printf("Enter seed value: ");
    scanf("%d", &seed);
    srand(seed);

    int total = 0;
    char answer = 'y';
    while (answer == 'y') {
        int wager;
        printf("Your wager? ");
        scanf("%d", &wager);
        int change = wager * playround();
        printf("You %s $%d.\n", change > 0 ? "win" : "lose", abs(change));
        total += change;
        printf("Running total: %d\n", total);
        printf("Play again? ");
        scanf(" %c", &answer);
    }

    if (total > 0) {
        printf("You leave with winnings of $%d.\n", total);
    } else if (total < 0) {
        printf("You leave with losses of $%d.\n", -total);
    } else {
        printf("You break even.\n");
    }
    return 0;
}
