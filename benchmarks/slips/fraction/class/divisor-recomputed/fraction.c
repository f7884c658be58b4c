#include <stdio.h>

int gcd(int m, int n) {
  return n ? gcd(n, m % n) : m;
}

void simplify(int *num, int *den) {
  *num = *num / gcd(*num, *den);
  *den = *den / gcd(*num, *den);
}

int main(void) {
  int p, q, r, s;
  scanf("%d%d%d%d", &p, &q, &r, &s);
  if (q != 0 && s != 0) {
    int num = p * s + q * r;
    int den = q * s;
    simplify(&num, &den);
    if (den > 1) printf("The answer is %d/%d\n", num, den);
    else printf("The answer is %d\n", num);
  } else {
    printf("Error: zero denominator\n");
  }
  return 0;
}
