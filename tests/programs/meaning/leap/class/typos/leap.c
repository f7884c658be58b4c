#include <stdio.h>

int isLeap(int y) {
  if (y % 400 == 0) return 1;
  if (y % 100 == 0) return 0;
  return y % 4 == 0;
}

int main() {
  int y = 0;
  do {
    printf("Enter a yaer: ");
    scanf("%d", &y);
    if (y < 1) {
      puts("The year must be postive.");
    }
  } while (y < 1);

  if (isLeap(y)) {
    printf("%d is a leapyear.\n", y);
  } else {
    printf("%d is not a leapyear.\n", y);
  }
  return 0;
}
