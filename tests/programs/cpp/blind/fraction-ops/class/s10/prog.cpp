#include <bits/stdc++.h>
using namespace std;

struct Fraction {
    int num{0}, den{1};
    Fraction() = default;
    Fraction(int num, int den = 1) {
        this->num = num;
        this->den = den;
        fix();
    }
    void fix() {
        if (den < 0) num = -num, den = -den;
        int g = gcd(num, den);
        num /= g; den /= g;
    }
    Fraction& operator+=(const Fraction& o) {
        int l = lcm(den, o.den);
        num = num * (l / den) + o.num * (l / o.den);
        den = l;
        fix();
        return *this;
    }
    bool operator==(const Fraction& o) const { return num == o.num && den == o.den; }
};

Fraction operator+(Fraction a, const Fraction& b) { a += b; return a; }

Fraction operator*(const Fraction& a, const Fraction& b) {
    Fraction r;
    r.num = a.num * b.num;
    r.den = a.den * b.den;
    r.fix();
    return r;
}

ostream& operator<<(ostream& os, const Fraction& a) {
    os << a.num;
    if (a.den != 1) os << '/' << a.den;
    return os;
}

int main() {
    int a, b, c, d;
    cout << "Enter two fractions: ";
    cin >> a >> b >> c >> d;
    cout << Fraction(a, b) + Fraction(c, d) << endl;
}
