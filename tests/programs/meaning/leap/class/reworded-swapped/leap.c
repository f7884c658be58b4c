#include <stdio.h>

int isLeap(int y) {
  if (y % 400 == 0) return 1;
  if (y % 100 == 0) return 0;
  return y % 4 == 0;
}

int main() {
  int y = 0;
  do {
    printf("Year? ");
    scanf("%d", &y);
    if (y < 1) {
      puts("The year must be positive.");
    }
  } while (y < 1);

  if (isLeap(y) == 0) {
    printf("The year %d is a Leap Year\n", y);
  } else {
    printf("The year %d is not a Leap Year\n", y);
  }
  return 0;
}
