#include "Account.h"
#include <iomanip>
#include <iostream>
using namespace std;

int main() {
  string who, cmd;
  double x;
  cout << "Owner: ";
  getline(cin, who);
  cout << "Opening balance: ";
  cin >> x;
  Account a(who, x);
  cout << setprecision(2) << fixed;

  cout << "Command (d/w/b/q): ";
  cin >> cmd;
  while (cmd != "q") {
    if (cmd == "d") {
      cout << "Amount: ";
      cin >> x;
      if (x <= 0) {
        cout << "Invalid amount\n";
      } else {
        a.deposit(x);
        cout << "Deposited $" << x << "\n";
      }
    } else if (cmd == "w") {
      cout << "Amount: ";
      cin >> x;
      if (x <= 0) {
        cout << "Invalid amount\n";
      } else if (!a.withdraw(x)) {
        cout << "Insufficient funds\n";
      } else {
        cout << "Withdrew $" << x << "\n";
      }
    } else if (cmd == "b") {
      cout << "Balance: $" << a.getBalance() << "\n";
    } else {
      cout << "Unknown command\n";
    }
    cout << "Command (d/w/b/q): ";
    cin >> cmd;
  }
  cout << "Final balance for " << a.getOwner() << ": $" << a.getBalance() << "\n";
  cout << "Transactions: " << a.getTransactions() << "\n";
}
