#include <cstdlib>
#include <iostream>
#include <numeric>

struct Fraction {
    int num;
    int den;

    Fraction(int n = 0, int d = 1) : num(n), den(d) {
        if (den < 0) {
            num = -num;
            den = -den;
        }
        int g = std::gcd(std::abs(num), den);
        num /= g;
        den /= g;
    }
};

Fraction operator+(const Fraction& a, const Fraction& b) {
    return Fraction(a.num * b.den + b.num * a.den, a.den * b.den);
}

Fraction operator*(const Fraction& a, const Fraction& b) {
    return Fraction(a.num * b.num, a.den * b.den);
}

bool operator==(const Fraction& a, const Fraction& b) {
    return a.num == b.num && a.den == b.den;
}

std::ostream& operator<<(std::ostream& out, const Fraction& f) {
    out << f.num;
    if (f.den != 1) {
        out << "/" << f.den;
    }
    return out;
}
