#include <iostream>
#include <iomanip>
#include "Account.h"

char menu()
{
	char pick;
	cout << "Command (d/w/b/q): ";
	cin >> pick;
	return pick;
}

int main()
{
	string nm;
	double bl, am;

	cout << fixed << showpoint << setprecision(2);
	cout << "Owner: ";
	getline(cin, nm);
	cout << "Opening balance: ";
	cin >> bl;

	Account acc1(nm, bl);

	for (char pick = menu(); pick != 'q'; pick = menu())
	{
		if (pick == 'b')
		{
			cout << "Balance: $" << acc1.getBalance() << endl;
			continue;
		}
		if (pick != 'd' && pick != 'w')
		{
			cout << "Unknown command" << endl;
			continue;
		}
		cout << "Amount: ";
		cin >> am;
		if (am <= 0)
			cout << "Invalid amount" << endl;
		else if (pick == 'd')
		{
			acc1.deposit(am);
			cout << "Deposited $" << am << endl;
		}
		else if (acc1.canAfford(am))
		{
			acc1.withdraw(am);
			cout << "Withdrew $" << am << endl;
		}
		else
			cout << "Insufficient funds" << endl;
	}

	cout << "Final balance for " << acc1.getOwner() << ": $" << acc1.getBalance() << endl;
	cout << "Transactions: " << acc1.getTransactions() << endl;
	return 0;
}
