#ifndef ACCOUNT_H
#define ACCOUNT_H
#include <string>

class Account {
public:
    Account(const std::string& owner, double opening);
    void deposit(double amount);
    bool withdraw(double amount);
    std::string getOwner() const { return owner_; }
    double getBalance() const { return balance_; }
    int getTransactions() const { return transactions_; }

private:
    std::string owner_;
    double balance_;
    int transactions_;
};
#endif
