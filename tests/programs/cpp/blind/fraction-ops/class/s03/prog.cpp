#include <iostream>
#include <cstdlib>
using namespace std;

struct Fraction {
	int num;
	int den;
	Fraction(int a = 0, int b = 1) {
		int x = abs(a), y = abs(b);
		while (y > 0) {
			int r = x % y;
			x = y;
			y = r;
		}
		if (b < 0)
			x = -x;
		num = a / x;
		den = b / x;
	}
}

Fraction operator+(const Fraction& f1, const Fraction& f2) {
	int top = f1.num * f2.den + f2.num * f1.den;
	return Fraction(top, f1.den * f2.den);
}

Fraction operator*(const Fraction& f1, const Fraction& f2) {
	int top = f1.num * f2.num;
	return Fraction(top, f1.den * f2.den);
}

bool operator==(const Fraction& f1, const Fraction& f2) {
	if (f1.num == f2.num && f1.den == f2.den)
		return true;
	return false;
}

ostream& operator<<(ostream& stream, const Fraction& f) {
	stream << f.num;
	if (f.den > 1)
		stream << "/" << f.den;
	return stream;
}
