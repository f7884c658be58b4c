#include <stdio.h>
int main(void) {
    int mat[10][10], rows, cols, sum = 0;
    printf("Enter rows and columns: ");
    scanf("%d %d", &rows, &cols);
    if (rows < 1 || cols < 1 || rows > 10 || cols > 10) { printf("%dx%d is an invalid size\n", rows, cols); return 0; }
    printf("Enter the values:\n");
    for (int i = 0; i < rows; i++) for (int j = 0; j < cols; j++) { scanf("%d", &mat[i][j]); sum += mat[i][j]; }
    printf("Total = %d\n", sum);
    for (int j = 0; j < cols; j++) { int s = 0; for (int i = 0; i < rows; i++) s += mat[i][j]; printf("Col %d = %d\n", j + 1, s); }
    for (int i = 0; i < rows; i++) { int s = 0; for (int j = 0; j < cols; j++) s += mat[i][j]; printf("Row %d = %d\n", i + 1, s); }
    return 0;
}
