#include <iomanip>
#include <iostream>
#include "Account.h"

int main() {
    std::string owner;
    double amount = 0;
    std::cout << std::fixed << std::setprecision(2) << "Owner: ";
    std::getline(std::cin, owner);
    std::cout << "Opening balance: ";
    std::cin >> amount;
    Account account(owner, amount);
    while (true) {
        char command;
        std::cout << "Command (d/w/b/q): ";
        if (!(std::cin >> command) || command == 'q') break;
        if (command == 'b') {
            std::cout << "Balance: $" << account.getBalance() << "\n";
        } else if (command == 'd' || command == 'w') {
            std::cout << "Amount: ";
            std::cin >> amount;
            if (amount <= 0) {
                std::cout << "Invalid amount\n";
            } else if (command == 'd') {
                account.deposit(amount);
                std::cout << "Deposited $" << amount << "\n";
            } else if (account.withdraw(amount)) {
                std::cout << "Withdrew $" << amount << "\n";
            } else {
                std::cout << "Insufficient funds\n";
            }
        } else {
            std::cout << "Unknown command\n";
        }
    }
    std::cout << "Final balance for " << account.getOwner() << ": $" << account.getBalance() << "\n";
    std::cout << "Transactions: " << account.getTransactions() << "\n";
    return 0;
}
