#include <cmath>
#include <iostream>
#include <string>
#include "Account.h"
using namespace std;

string ask(string question) {
    string line;
    cout << question;
    getline(cin, line);
    return line;
}

long askCents(string question) {
    return lround(stod(ask(question)) * 100);
}

string dollars(long cents) {
    string tail = to_string(cents % 100);
    if (tail.length() < 2) { tail = "0" + tail; }
    return "$" + to_string(cents / 100) + "." + tail;
}

int main() {
    string person = ask("Owner: ");
    Account wallet(person, askCents("Opening balance: "));

    string line = ask("Command (d/w/b/q): ");
    while (line != "q" && cin) {
        if (line == "d" || line == "w") {
            long cents = askCents("Amount: ");
            if (cents < 1) {
                cout << "Invalid amount" << endl;
            } else if (line == "d") {
                wallet.deposit(cents);
                cout << "Deposited " << dollars(cents) << endl;
            } else {
                cout << (wallet.withdraw(cents) ? "Withdrew " + dollars(cents) : "Insufficient funds") << endl;
            }
        } else if (line == "b") {
            cout << "Balance: " << dollars(wallet.getBalance()) << endl;
        } else {
            cout << "Unknown command" << endl;
        }
        line = ask("Command (d/w/b/q): ");
    }
    cout << "Final balance for " << wallet.getOwner() << ": " << dollars(wallet.getBalance()) << endl;
    cout << "Transactions: " << wallet.getTransactions() << endl;
    return 0;
}
