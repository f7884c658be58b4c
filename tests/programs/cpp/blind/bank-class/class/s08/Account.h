#pragma once
#include <string>

enum Outcome { OK, BAD_AMOUNT, NO_FUNDS };

class Account
{
public:
  Account(const std::string &name, double initial);
  Outcome deposit(double howMuch);
  Outcome withdraw(double howMuch);
  std::string getOwner() const;
  double getBalance() const;
  int getTransactions() const;

private:
  std::string _name;
  double _total;
  int _done = 0;
};
