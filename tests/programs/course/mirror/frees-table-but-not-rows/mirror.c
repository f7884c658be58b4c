#include <stdio.h>
#include <stdlib.h>
#include <string.h>

unsigned char **make_matrix(int rows, int columns)
{
  unsigned char **matrix = malloc(rows * sizeof(unsigned char *));
  int i;

  for (i = 0; i < rows; i++)
    matrix[i] = malloc(columns * sizeof(unsigned char));
  return matrix;
}

void swap(unsigned char *p, unsigned char *q)
{
  unsigned char keep = *p;
  *p = *q;
  *q = keep;
}

int main(int argc, char *argv[])
{
  FILE *stream;
  unsigned char letters[4], size[4];
  unsigned char **matrix;
  int rows, columns, i, j, highest = 0;

  if (argc != 3) {
    printf("Usage: mirror IN OUT\n");
    return (1);
  }
  stream = fopen(argv[1], "rb");
  if (stream == NULL) {
    printf("Cannot open %s\n", argv[1]);
    return (2);
  }
  if (fread(letters, 1, 4, stream) != 4 || fread(size, 1, 4, stream) != 4 ||
      memcmp(letters, "GREY", 4) != 0) {
    printf("Not a picture\n");
    fclose(stream);
    return (3);
  }
  columns = size[0] + 256 * size[1];
  rows = size[2] + 256 * size[3];

  matrix = make_matrix(rows, columns);
  for (i = 0; i < rows; i++) {
    fread(matrix[i], 1, columns, stream);
    for (j = 0; j < columns; j++)
      if (matrix[i][j] > highest)
        highest = matrix[i][j];
    for (j = 0; j < columns / 2; j++)
      swap(&matrix[i][j], &matrix[i][columns - j - 1]);
  }
  fclose(stream);

  stream = fopen(argv[2], "wb");
  fwrite(letters, 1, 4, stream);
  fwrite(size, 1, 4, stream);
  for (i = 0; i < rows; i++)
    fwrite(matrix[i], 1, columns, stream);
  fclose(stream);

  printf("Mirrored %d by %d pixels, brightest %d\n", columns, rows, highest);
  free(matrix); /* free all the memory */
  return (0);
}
