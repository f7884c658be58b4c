#include <iostream>
#include <cmath>
using namespace std;

int biggestFactor(int m, int n){
    int best = 1;
    for(int i = 1; i <= abs(n); i++){
        if(m % i == 0 && n % i == 0){
            best = i;
        }
    }
    return best;
}

struct Fraction{
    int num;
    int den;

    Fraction(int n = 0, int d = 1){
        int f = biggestFactor(n, d);
        num = n / f;
        den = d / f;
    }

    Fraction operator+(Fraction b) const{
        Fraction total(num*b.den + b.num*den, den*b.den);
        return total;
    }

    Fraction operator*(Fraction b) const{
        Fraction product(num*b.num, den*b.den);
        return product;
    }

    bool operator==(Fraction b) const{
        return num*b.den == den*b.num;
    }
};

ostream& operator<<(ostream& out, const Fraction& frac){
    if(frac.den == 1){
        out << frac.num;
    }
    else{
        out << frac.num << "/" << frac.den;
    }
    return out;
}
