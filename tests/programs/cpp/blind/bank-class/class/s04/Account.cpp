#include "Account.h"

Account::Account(std::string c, double o) : customer(c), opening(o) {}

void Account::deposit(double sum)
{
    history.push_back(sum);
}

bool Account::withdraw(double sum)
{
    if (sum > getBalance())
        return false;
    history.push_back(-sum);
    return true;
}

std::string Account::getOwner() const
{
    return customer;
}

double Account::getBalance() const
{
    double total = opening;
    for (double h : history)
        total += h;
    return total;
}

int Account::getTransactions() const
{
    return history.size();
}
