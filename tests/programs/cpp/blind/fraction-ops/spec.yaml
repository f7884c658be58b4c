# Handout: struct Fraction with int members num and den, always in lowest terms with den > 0.
# Fraction() is 0, Fraction(n) is n, Fraction(n, d) is n/d. Operators +, *, == and << work on
# constant fractions too. << prints 3/4, or only the numerator when den is 1.
model: model
programs:
  prog:
    points: 100
    sources: [prog.cpp]
    cases:
      - name: printing
        code: |
          Fraction a(3, 4), b(6, 8), c(5);
          std::cout << a << " " << b << " " << c << "\n";
      - name: adding
        code: |
          Fraction a(1, 2), b(1, 3);
          Fraction c = a + b;
          std::cout << c << "\n";
          std::cout << a << " " << b << "\n";
      - name: multiplying
        code: |
          Fraction a(2, 3), b(9, 4);
          Fraction c = a * b;
          std::cout << c << "\n";
          std::cout << c.num << " " << c.den << "\n";
      - name: comparing
        code: |
          Fraction a(1, 2), b(2, 4), c(1, 3), d(3, 2);
          std::cout << (a == b) << " " << (a == c) << " " << (a == d) << "\n";
      - name: negative numbers
        code: |
          Fraction a(1, -2), b(-3, -9), c(-4, 6);
          std::cout << a << " " << b << " " << c << "\n";
          Fraction d = a * c;
          std::cout << d << "\n";
      - name: zero
        code: |
          Fraction z, a(0, 7), b(2, 5);
          Fraction c = z + b, d = a * b;
          std::cout << z << " " << a << " " << c << " " << d << "\n";
      - name: constant operands
        code: |
          const Fraction a(1, 6), b(5, 6);
          Fraction c = a + b, d = a * b;
          std::cout << c << " " << d << " " << (a == b) << "\n";
      - name: a running sum
        code: |
          Fraction sum(0, 1);
          for (int i = 1; i <= 6; i++) {
              Fraction term(1, i);
              sum = sum + term;
          }
          std::cout << sum << "\n";
