#ifndef ACCOUNT_HEADER
#define ACCOUNT_HEADER

#include <iostream>
#include <string>
using namespace std;

class Account {
    public:
        Account();
        void open(string ownerName, double firstAmount);
        void deposit(double amount);
        void withdraw(double amount);
        void showBalance();
        void showSummary();
    private:
        string ownerName;
        double currentBalance;
        int numTransactions;
};

#endif
