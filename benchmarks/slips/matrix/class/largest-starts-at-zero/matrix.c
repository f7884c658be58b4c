#include <stdio.h>

int main(void) {
  int height, width;
  int grid[20][20];
  int across[20] = {0};
  int down[20] = {0};
  int biggest = 0;
  int bigY = 1, bigX = 1;

  scanf("%d %d", &height, &width);
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      scanf("%d", &grid[y][x]);
      across[y] += grid[y][x];
      down[x] += grid[y][x];
      if (biggest < grid[y][x]) {
        biggest = grid[y][x];
        bigY = y + 1;
        bigX = x + 1;
      }
    }
  }

  printf("Totals of the rows: ");
  for (int y = 0; y < height; y++) printf("%d ", across[y]);
  printf("\nTotals of the columns: ");
  for (int x = 0; x < width; x++) printf("%d ", down[x]);
  printf("\nThe maximum is %d (row %d, col %d)\n", biggest, bigY, bigX);
  return 0;
}
