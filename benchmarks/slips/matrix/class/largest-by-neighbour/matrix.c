#include <stdio.h>

int main() {
    int cells[10][10];
    int numRows, numCols;
    scanf("%d %d", &numRows, &numCols);

    for (int row = 0; row < numRows; row++)
        for (int col = 0; col < numCols; col++)
            scanf("%d", &cells[row][col]);

    printf("Row sums:");
    for (int row = 0; row < numRows; row++) {
        int acc = cells[row][0];
        for (int col = 1; col < numCols; col++) acc += cells[row][col];
        printf(" %d", acc);
    }
    printf("\n");

    printf("Column sums:");
    for (int col = 0; col < numCols; col++) {
        int acc = cells[0][col];
        for (int row = 1; row < numRows; row++) acc += cells[row][col];
        printf(" %d", acc);
    }
    printf("\n");

    int atRow = 0, atCol = 0;
    for (int row = 0; row < numRows; row++) {
        for (int col = 1; col < numCols; col++) {
            if (cells[row][col] > cells[row][col - 1]) {
                atRow = row;
                atCol = col;
            } else {
                atRow = row;
                atCol = col - 1;
            }
        }
    }
    printf("Largest: %d at row %d, column %d\n", cells[atRow][atCol], atRow + 1, atCol + 1);
    return 0;
}
