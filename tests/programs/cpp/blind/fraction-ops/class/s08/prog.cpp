#include <iostream>
#include <algorithm>
using namespace std;

struct Fraction {
    int num;
    int den;

    Fraction() {
        int num = 0;
        int den = 1;
    }

    Fraction(int n) {
        num = n;
        den = 1;
    }

    Fraction(int n, int d) {
        if (d < 0) {
            n = n * -1;
            d = d * -1;
        }
        int g = __gcd(abs(n), d);
        num = n / g;
        den = d / g;
    }

    friend Fraction operator+(const Fraction& one, const Fraction& two) {
        int newDen = one.den * two.den;
        int newNum = one.num * two.den + two.num * one.den;
        return Fraction(newNum, newDen);
    }

    friend Fraction operator*(const Fraction& one, const Fraction& two) {
        int newDen = one.den * two.den;
        int newNum = one.num * two.num;
        return Fraction(newNum, newDen);
    }

    friend bool operator==(const Fraction& one, const Fraction& two) {
        return one.den == two.den && one.num == two.num;
    }

    friend ostream& operator<<(ostream& os, const Fraction& fr) {
        os << fr.num;
        if (fr.den != 1) os << "/" << fr.den;
        return os;
    }
};
