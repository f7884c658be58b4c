#include <stdio.h>

int isLeap(int y) {
  if (y % 400 == 0) return 1;
  if (y % 100 == 0) return 0;
  return y % 4 == 0;
}

int main() {
  int y = 0;
  printf("*** Leap Year Checker ***\n\n");
  do {
    printf("Enter a year: ");
    scanf("%d", &y);
    if (y < 1) {
      puts("The year must be positive.");
    }
  } while (y < 1);

  if (isLeap(y)) {
    printf("%d is a leap year.\n", y);
  } else {
    printf("%d is not a leap year.\n", y);
  }
  printf("Thanks for using my program!\n");
  return 0;
}
