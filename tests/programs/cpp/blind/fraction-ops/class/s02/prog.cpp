// Lab 7 - fractions
// Tamsin Quillfeather
#include <iostream>
using namespace std;

int gcd(int a, int b) {
  if (b == 0) return a;
  return gcd(b, a % b);
}

struct Fraction {
  int num;
  int den;

  Fraction() { num = 0; den = 1; }
  Fraction(int whole) { num = whole; den = 1; }
  Fraction(int n, int d) {
    int common = gcd(n, d);
    num = n / common;
    den = d / common;
    if (den < 0) { num = -num; den = -den; }
  }

  Fraction operator+(const Fraction &rhs) const {
    return Fraction(num * rhs.den + den * rhs.num, den * rhs.den);
  }
  Fraction operator*(const Fraction &rhs) const {
    return Fraction(num * rhs.num, den * rhs.den);
  }
  bool operator==(const Fraction &rhs) const {
    return (num == rhs.num) && (den == rhs.den);
  }
  friend ostream &operator<<(ostream &o, const Fraction &f) {
    if (f.den == 1) return o << f.num;
    return o << f.num << '/' << f.den;
  }
};

int main() {
  Fraction half(1, 2), quarter(1, 4);
  cout << "sum: " << half + quarter << endl;
  cout << "product: " << half * quarter << endl;
  return 0;
}
