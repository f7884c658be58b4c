#ifndef ACCOUNT_H
#define ACCOUNT_H
#include <string>
using std::string;

class Account{
private:
    string holderName;
    double cash;
    int uses;
public:
    Account(string h, double c);
    void deposit(double d);
    bool withdraw(double w);
    string getOwner(){return holderName;}
    double getBalance(){return cash;}
    int getTransactions(){return uses;}
};
#endif
