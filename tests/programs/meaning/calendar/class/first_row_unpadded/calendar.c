#include <stdio.h>
int main(void) {
  int size, day1;
  printf("Days in the month: "); scanf("%d", &size);
  printf("Starting weekday (1=Sun, 7=Sat): "); scanf("%d", &day1);
  printf("\n Su Mo Tu We Th Fr Sa\n");
  // blanks
  int b = 1;
  while (b > day1) {
    printf("   ");
    b++;
  }
  // numbers
  int n = 1;
  while (n <= size) {
    printf("%3d", n);
    if ((n + day1) % 7 == 1 && n != size) printf("\n");
    n++;
  }
  printf("\n");
}
