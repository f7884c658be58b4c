#include <stdio.h>
int main() {
    int num, i = 0, largest;
    puts("--- Hailstone numbers (3n+1) ---");
    scanf("%d", &num);
    if (num > 0) {
        largest = num;
        printf("%d\n", num);
        while (num != 1) {
            if (num % 2 == 1) num = 3*num + 1; else num = num / 2;
            printf("%d\n", num);
            i++;
            if (num > largest) largest = num;
        }
        printf("Total steps: %d\nLargest value: %d\n", i, largest);
    } else puts("Zero and negative numbers are not allowed.");
}
