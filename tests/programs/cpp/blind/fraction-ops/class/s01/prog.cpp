#include <iostream>
using namespace std;

struct Fraction
{
    int num, den;
    Fraction(int top = 0, int bottom = 1);
};

void simplify(Fraction f)
{
    if (f.den < 0)
    {
        f.num *= -1;
        f.den *= -1;
    }
    for (int i = f.den; i > 1; i--)
    {
        if (f.num % i == 0 && f.den % i == 0)
        {
            f.num /= i;
            f.den /= i;
        }
    }
}

Fraction::Fraction(int top, int bottom)
{
    num = top;
    den = bottom;
    simplify(*this);
}

Fraction operator+(Fraction x, Fraction y)
{
    Fraction answer(x.num * y.den + y.num * x.den, x.den * y.den);
    return answer;
}

Fraction operator*(Fraction x, Fraction y)
{
    Fraction answer(x.num * y.num, x.den * y.den);
    return answer;
}

bool operator==(Fraction x, Fraction y)
{
    return x.num * y.den == y.num * x.den;
}

ostream& operator<<(ostream& os, Fraction x)
{
    if (x.den == 1)
        os << x.num;
    else
        os << x.num << "/" << x.den;
    return os;
}
