#include "Account.h"

Account::Account(std::string person, long cents) : person(person), saved(cents), tally(0) {}

std::string Account::getOwner() const { return person; }
long Account::getBalance() const { return saved; }
int Account::getTransactions() const { return tally; }

void Account::deposit(long cents) {
    saved += cents;
    ++tally;
}

bool Account::withdraw(long cents) {
    if (saved < cents) { return false; }
    saved -= cents;
    ++tally;
    return true;
}
