#include <stdio.h>

int main() {
    int size;
    printf("Enter a size from 1 to 9: ");
    scanf("%d", &size);
    if (size > 9 || size < 1) {
        printf("Try again: ");
        scanf("%d", &size);
    }

    int gap = size - 1;
    int width = 1;
    int row = 1;
    int a = 0;
    int b = 0;
    while (row <= 2 * size - 1) {
        a = 0;
        while (a < gap) {
            printf(" ");
            a++;
        }
        while (b < width) {
            printf("*");
            b++;
        }
        printf("\n");
        if (row < size) {
            gap--;
            width += 2;
        } else {
            gap++;
            width -= 2;
        }
        row++;
    }
    return 0;
}
