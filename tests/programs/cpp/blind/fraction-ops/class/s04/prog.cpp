#include <iostream>
#include <numeric>

struct Fraction
{
    int num = 0;
    int den = 1;

    Fraction() {}

    Fraction(int numerator, int denominator = 1)
    {
        int divisor = std::gcd(numerator, denominator);
        if (denominator < 0)
        {
            divisor = -divisor;
        }
        num = numerator / divisor;
        den = denominator / divisor;
    }

    Fraction operator+(const Fraction& other) const
    {
        int left = num * other.den;
        int right = other.num * den;
        return Fraction(left + right, den * other.den);
    }

    Fraction operator*(const Fraction& other)
    {
        return Fraction(num * other.num, den * other.den);
    }

    bool operator==(const Fraction& other) const
    {
        return num == other.num and den == other.den;
    }
};

std::ostream& operator<<(std::ostream& output, const Fraction& value)
{
    output << value.num;
    if (value.den != 1)
    {
        output << "/";
        output << value.den;
    }
    return output;
}

int main()
{
    Fraction p(2, 3);
    Fraction q(3, 5);
    std::cout << p * q << std::endl;
    std::cout << p + q << std::endl;
}
