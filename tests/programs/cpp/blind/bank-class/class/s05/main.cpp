#include <iomanip>
#include <iostream>
#include <stdexcept>
#include "Account.h"

using std::cin;
using std::cout;

double readNumber(const std::string& prompt) {
    double v = 0;
    cout << prompt;
    cin >> v;
    return v;
}

int main() {
    std::string w;
    cout << "Owner: ";
    std::getline(cin, w);
    Account bank(w, readNumber("Opening balance: "));
    cout << std::fixed << std::setprecision(2);

    char c = ' ';
    while (c != 'q') {
        cout << "Command (d/w/b/q): ";
        cin >> c;
        try {
            if (c == 'd') {
                double a = readNumber("Amount: ");
                bank.deposit(a);
                cout << "Deposited $" << a << '\n';
            } else if (c == 'w') {
                double a = readNumber("Amount: ");
                bank.withdraw(a);
                cout << "Withdrew $" << a << '\n';
            } else if (c == 'b') {
                cout << "Balance: $" << bank.getBalance() << '\n';
            } else if (c != 'q') {
                cout << "Unknown command\n";
            }
        } catch (const std::invalid_argument& e) {
            cout << e.what() << '\n';
        }
    }
    cout << "Final balance for " << bank.getOwner() << ": $" << bank.getBalance() << '\n';
    cout << "Transactions: " << bank.getTransactions() << '\n';
}
