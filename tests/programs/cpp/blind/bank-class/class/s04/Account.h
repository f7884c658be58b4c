// Wendeline Tockworth, section B
#ifndef BANK_ACCOUNT
#define BANK_ACCOUNT
#include <string>
#include <vector>

class Account
{
public:
    Account(std::string, double);
    void deposit(double);
    bool withdraw(double);
    std::string getOwner() const;
    double getBalance() const;
    int getTransactions() const;

private:
    std::string customer;
    double opening;
    std::vector<double> history;
};
#endif
