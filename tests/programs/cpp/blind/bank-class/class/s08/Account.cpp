#include "Account.h"

Account::Account(const std::string &name, double initial) : _name(name), _total(initial)
{
}

Outcome Account::deposit(double howMuch)
{
  if (howMuch <= 0)
    return BAD_AMOUNT;
  _total += howMuch;
  _done++;
  return OK;
}

Outcome Account::withdraw(double howMuch)
{
  if (howMuch <= 0)
    return BAD_AMOUNT;
  if (howMuch < _total)
  {
    _total -= howMuch;
    _done++;
    return OK;
  }
  return NO_FUNDS;
}

std::string Account::getOwner() const { return _name; }

double Account::getBalance() const { return _total; }

int Account::getTransactions() const { return _done; }
