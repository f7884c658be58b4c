#include <stdio.h>

int main(void)
{
    int m[10][10], rows, cols, best_row = 0, best_col = 0;

    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            scanf("%d", &m[r][c]);
            if (m[r][c] > m[best_row][best_col]) {
                best_row = r;
                best_col = c;
            }
        }

    printf("Row sums:");
    for (int r = 0; r < rows; r++) {
        int sum = 0;
        for (int c = 0; c < cols; c++)
            sum += m[r][c];
        printf(" %d", sum);
    }
    printf("\nColumn sums:");
    for (int c = 0; c < cols; c++) {
        int sum = 0;
        for (int r = 0; r < rows; r++)
            sum += m[r][c];
        printf(" %d", sum);
    }
    printf("\nLargest: %d at row %d, column %d\n",
           m[best_row][best_col], best_row + 1, best_col + 1);
    return 0;
}
