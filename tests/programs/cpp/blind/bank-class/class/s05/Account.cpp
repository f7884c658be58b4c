#include <stdexcept>
#include "Account.h"

Account::Account(std::string w, double b) : who{w}, bal{b}, n{0} {}

void Account::deposit(double a) {
    if (a <= 0) throw std::invalid_argument("Invalid amount");
    bal += a;
    n += 1;
}

void Account::withdraw(double a) {
    if (a <= 0) throw std::invalid_argument("Invalid amount");
    if (a > bal) throw std::runtime_error("Insufficient funds");
    bal -= a;
    n += 1;
}
