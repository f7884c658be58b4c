#ifndef ACCOUNT_H
#define ACCOUNT_H

#include <string>

class Account {
  private:
    std::string owner;
    double balance = 0;
    int count = 0;

  public:
    Account(std::string name, double balance);
    std::string getOwner() const;
    double getBalance() const;
    int getTransactions() const;
    void deposit(double x);
    bool withdraw(double x);
};

#endif
