/* Fractions homework, Orrin Pebblewick */
#include <iostream>
#include <cstdlib>
using std::ostream;

struct Fraction
{
   int num, den;

   Fraction();
   Fraction(int);
   Fraction(int, int);
   Fraction operator + (const Fraction &) const;
   Fraction operator * (const Fraction &) const;
   bool operator == (const Fraction &) const;
};

Fraction::Fraction() : num(0), den(1) { }

Fraction::Fraction(int n) : num(n), den(1) { }

Fraction::Fraction(int n, int d) : num(0), den(1)
{
   if (n == 0)
      return;
   bool negative = (n < 0) != (d < 0);
   int a = abs(n), b = abs(d);
   while (a != b)
   {
      if (a > b) a -= b;
      else b -= a;
   }
   num = abs(n) / a;
   den = abs(d) / a;
   if (negative)
      num = -num;
}

Fraction Fraction::operator + (const Fraction &right) const
{
   if (den == right.den)
      return Fraction(num + right.num, den);
   return Fraction(num * right.den + right.num * den, den * right.den);
}

Fraction Fraction::operator * (const Fraction &right) const
{
   return Fraction(num * right.num, den * right.den);
}

bool Fraction::operator == (const Fraction &right) const
{
   return num * right.den == right.num * den;
}

ostream &operator << (ostream &strm, const Fraction &obj)
{
   strm << obj.num;
   if (obj.den != 1)
      strm << "/" << obj.den;
   return strm;
}
