#include <iomanip>
#include "Account.h"

Account::Account() {
    ownerName = "";
    currentBalance = 0.0;
    numTransactions = 0;
}

void Account::open(string ownerName, double firstAmount) {
    this->ownerName = ownerName;
    this->currentBalance = firstAmount;
}

void Account::deposit(double amount) {
    if (amount <= 0) {
        cout << "Invalid amount" << endl;
        return;
    }
    currentBalance += amount;
    numTransactions++;
    cout << "Deposited $" << fixed << setprecision(2) << amount << endl;
}

void Account::withdraw(double amount) {
    if (amount <= 0) {
        cout << "Invalid amount" << endl;
    }
    else if (amount > currentBalance) {
        cout << "Insufficient funds" << endl;
    }
    else {
        currentBalance -= amount;
        numTransactions++;
        cout << "Withdrew $" << fixed << setprecision(2) << amount << endl;
    }
}

void Account::showBalance() {
    cout << "Balance: $" << fixed << setprecision(2) << currentBalance << endl;
}

void Account::showSummary() {
    cout << "Final balance for " << ownerName << ": $";
    cout << fixed << setprecision(2) << currentBalance << endl;
    cout << "Transactions: " << numTransactions << endl;
}
