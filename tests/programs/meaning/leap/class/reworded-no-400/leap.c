#include <stdio.h>

int isLeap(int y) {
  if (y % 100 == 0) return 0;
  return y % 4 == 0;
}

int main() {
  int y = 0;
  do {
    printf("Type in a year: ");
    scanf("%d", &y);
    if (y < 1) {
      puts("The year must be positive.");
    }
  } while (y < 1);

  if (isLeap(y)) {
    printf("%d is a leap year.\n", y);
  } else {
    printf("%d isn't a leap year.\n", y);
  }
  return 0;
}
