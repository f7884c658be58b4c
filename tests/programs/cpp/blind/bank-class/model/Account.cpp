#include "Account.h"

Account::Account(const std::string& owner, double opening)
    : owner_(owner), balance_(opening), transactions_(0) {}

void Account::deposit(double amount) {
    balance_ += amount;
    transactions_++;
}

bool Account::withdraw(double amount) {
    if (amount > balance_) return false;
    balance_ -= amount;
    transactions_++;
    return true;
}
