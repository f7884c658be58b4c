// Mirror assignment
// tested with the 3 by 2 example and it works

#include <stdio.h>

unsigned char row[1000];

int toNumber(int small, int large) {
  // a byte goes up to 255
  return small + large * 255;
}

int main(int argc, char **argv) {
  FILE *from, *to;
  unsigned char g, r, e, y, w1, w2, h1, h2;
  int max_pixel = 0;

  if (argc != 3) { printf("Usage: mirror IN OUT\n"); return 1; }

  from = fopen(argv[1], "rb");
  if (from == 0) { printf("Cannot open %s\n", argv[1]); return 2; }

  if (fscanf(from, "%c%c%c%c%c%c%c%c", &g, &r, &e, &y, &w1, &w2, &h1, &h2) != 8
      || g != 'G' || r != 'R' || e != 'E' || y != 'Y') {
    printf("Not a picture\n");
    fclose(from);
    return 3;
  }

  to = fopen(argv[2], "wb");
  fprintf(to, "%c%c%c%c%c%c%c%c", g, r, e, y, w1, w2, h1, h2);

  int rows_left = toNumber(h1, h2);
  while (rows_left > 0) {
    int k = 0;
    while (k < toNumber(w1, w2)) {
      fscanf(from, "%c", &row[k]);
      if (row[k] > max_pixel) max_pixel = row[k];
      k++;
    }
    while (k > 0) {
      k--;
      fprintf(to, "%c", row[k]);
    }
    rows_left--;
  }

  fclose(from);
  fclose(to);
  printf("Mirrored %d by %d pixels, brightest %d\n", toNumber(w1, w2), toNumber(h1, h2), max_pixel);
  return 0;
}
