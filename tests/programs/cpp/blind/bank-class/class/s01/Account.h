#pragma once
#include <string>
using namespace std;

class Account
{
    string name;
    double money;
    int moves;
public:
    Account(string n, double m);
    void deposit(double amt);
    bool withdraw(double amt);
    string getOwner();
    double getBalance();
    int getTransactions();
};
