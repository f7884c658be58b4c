#pragma once

#include <string>

class Account {
    std::string who;
    double bal;
    int n;

public:
    Account(std::string w, double b);
    void deposit(double a);
    void withdraw(double a);
    std::string getOwner() const { return who; }
    double getBalance() const { return bal; }
    int getTransactions() const { return n; }
};
