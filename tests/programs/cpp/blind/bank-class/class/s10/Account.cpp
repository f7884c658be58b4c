#include "Account.h"

Account::Account(string nm, double bl)
{
	accName = nm;
	accBalance = bl;
}

bool Account::canAfford(double am)
{
	return am <= accBalance;
}

void Account::deposit(double am)
{
	accBalance += am;
	accTrans++;
}

void Account::withdraw(double am)
{
	accBalance -= am;
	accTrans++;
}

string Account::getOwner()
{
	return accName;
}

double Account::getBalance()
{
	return accBalance;
}

int Account::getTransactions()
{
	return accTrans;
}
