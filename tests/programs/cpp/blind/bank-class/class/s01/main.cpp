#include <iostream>
#include <iomanip>
#include "Account.h"
using namespace std;

int main()
{
    string name;
    double start, amt;
    char choice;

    cout << "Owner: ";
    getline(cin, name);
    cout << "Opening balance: ";
    cin >> start;
    Account acct(name, start);
    cout << fixed << setprecision(2);

    do
    {
        cout << "Command (d/w/b/q): ";
        cin >> choice;
        switch (choice)
        {
        case 'd':
            cout << "Amount: ";
            cin >> amt;
            if (amt > 0)
            {
                acct.deposit(amt);
                cout << "Deposited $" << amt << endl;
            }
            else
                cout << "Invalid amount" << endl;
            break;
        case 'w':
            cout << "Amount: ";
            cin >> amt;
            if (amt <= 0)
                cout << "Invalid amount" << endl;
            else if (acct.withdraw(amt))
                cout << "Withdrew $" << amt << endl;
            else
                cout << "Insufficient funds" << endl;
            break;
        case 'b':
            cout << "Balance: $" << acct.getBalance() << endl;
            break;
        case 'q':
            break;
        default:
            cout << "Unknown command" << endl;
        }
    } while (choice != 'q');

    cout << "Final balance for " << acct.getOwner() << ": $" << acct.getBalance() << endl;
    cout << "Transactions: " << acct.getTransactions() << endl;
    return 0;
}
