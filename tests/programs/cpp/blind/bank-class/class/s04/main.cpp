#include <iostream>
#include "Account.h"
using namespace std;

int main()
{
    cout.setf(ios::fixed);
    cout.precision(2);

    string customer;
    cout << "Enter the owner's name: ";
    getline(cin, customer);
    double sum;
    cout << "Enter the opening balance: ";
    cin >> sum;
    Account mine(customer, sum);

    bool done = false;
    while (!done)
    {
        char letter;
        cout << "Enter a command (d, w, b, q): ";
        cin >> letter;
        if (letter == 'q')
            done = true;
        else if (letter == 'b')
            cout << "Balance: $" << mine.getBalance() << endl;
        else if (letter != 'd' && letter != 'w')
            cout << "Unknown command" << endl;
        else
        {
            cout << "Enter the amount: ";
            cin >> sum;
            if (sum <= 0)
                cout << "Invalid amount" << endl;
            else if (letter == 'w')
            {
                if (mine.withdraw(sum))
                    cout << "Withdrew $" << sum << endl;
                else
                    cout << "Insufficient funds" << endl;
            }
            else
            {
                mine.deposit(sum);
                cout << "Deposited $" << sum << endl;
            }
        }
    }
    cout << "Final balance for " << mine.getOwner() << ": $" << mine.getBalance() << endl;
    cout << "Transactions: " << mine.getTransactions() << endl;
    return 0;
}
