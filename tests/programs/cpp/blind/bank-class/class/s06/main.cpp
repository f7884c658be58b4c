#include "Account.h"

int main() {
    Account myAccount;
    string userName;
    double userAmount;
    char userCommand = 'b';

    cout << "Owner: ";
    getline(cin, userName);
    cout << "Opening balance: ";
    cin >> userAmount;
    myAccount.open(userName, userAmount);

    while (userCommand != 'q') {
        cout << "Command (d/w/b/q): ";
        cin >> userCommand;

        if (userCommand == 'd') {
            cout << "Amount: ";
            cin >> userAmount;
            myAccount.deposit(userAmount);
        }
        else if (userCommand == 'w') {
            cout << "Amount: ";
            cin >> userAmount;
            myAccount.withdraw(userAmount);
        }
        else if (userCommand == 'b') {
            myAccount.showBalance();
        }
        else if (userCommand == 'q') {
            myAccount.showSummary();
        }
        else {
            cout << "Unknown command" << endl;
        }
    }

    return 0;
}
