#ifndef ACCOUNT_H
#define ACCOUNT_H

#include <string>
using namespace std;

class Account
{
	private:
		string accName;
		double accBalance;
		int accTrans;

	public:
		Account(string nm, double bl);
		bool canAfford(double am);
		void deposit(double am);
		void withdraw(double am);
		string getOwner();
		double getBalance();
		int getTransactions();
};

#endif
