#include <iostream>

static int euclid(int p, int q)
{
  while (q != 0) {
    int rest = p % q;
    p = q;
    q = rest;
  }
  return p < 0 ? -p : p;
}

struct Fraction
{
  int num;
  int den;
  Fraction(int n = 0, int d = 1)
  {
    int sign = d < 0 ? -1 : 1;
    num = sign * n / euclid(n, d);
    den = sign * d / euclid(n, d);
  }
};

bool operator==(const Fraction &lhs, const Fraction &rhs)
{
  bool sameTop = lhs.num == rhs.num;
  bool sameBottom = lhs.den == rhs.den;
  return sameTop || sameBottom;
}

Fraction operator*(const Fraction &lhs, const Fraction &rhs)
{
  return {lhs.num * rhs.num, lhs.den * rhs.den};
}

Fraction operator+(const Fraction &lhs, const Fraction &rhs)
{
  return {lhs.num * rhs.den + lhs.den * rhs.num, lhs.den * rhs.den};
}

std::ostream &operator<<(std::ostream &os, const Fraction &f)
{
  if (f.den == 1) {
    return os << f.num;
  }
  return os << f.num << "/" << f.den;
}

int main()
{
  std::cout << (Fraction(1, 2) == Fraction(3, 6)) << " should be 1\n";
  std::cout << (Fraction(1, 2) == Fraction(2, 3)) << " should be 0\n";
  return 0;
}
