#include <stdio.h>
#include <stdlib.h>

int get_height(void) {
  int h;
  do {
    printf("How big should the diamond be? ");
    scanf("%d", &h);
  } while (h <= 0 && h >= 10);
  return h;
}

int main(void) {
  int h = get_height();
  for (int y = 1 - h; y < h; y++) {
    for (int x = 1 - h; x < h - abs(y); x++) {
      if (abs(x) + abs(y) < h) {
        printf("*");
      } else {
        printf(" ");
      }
    }
    printf("\n");
  }
  return 0;
}
