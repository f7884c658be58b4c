#include <iostream>
#include <string>

struct Fraction {
    int den;
    int num;
    Fraction(int n = 0, int d = 1);
    void tidy();
    std::string text() const;
};

Fraction::Fraction(int n, int d) {
    this->num = n;
    this->den = d;
    tidy();
}

// puts it in lowest terms
void Fraction::tidy() {
    if (den < 0) {
        den = 0 - den;
        num = 0 - num;
    }
    int k = 2;
    while (k <= den) {
        if (num % k == 0 && den % k == 0) {
            num = num / k;
            den = den / k;
        } else {
            k++;
        }
    }
}

std::string Fraction::text() const {
    std::string s = std::to_string(num);
    if (den != 1) s += "/" + std::to_string(den);
    return s;
}

Fraction operator+(Fraction l, Fraction r) {
    l.num = l.num * r.den + r.num * l.den;
    l.den = l.den * r.den;
    l.tidy();
    return l;
}

Fraction operator*(Fraction l, Fraction r) {
    l.num *= r.num;
    l.den *= r.den;
    l.tidy();
    return l;
}

bool operator==(Fraction l, Fraction r) {
    return l.text() == r.text();
}

std::ostream& operator<<(std::ostream& s, Fraction f) {
    s << f.text();
    return s;
}
