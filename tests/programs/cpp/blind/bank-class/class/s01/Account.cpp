#include "Account.h"

Account::Account(string n, double m)
{
    name = n;
    money = m;
    moves = 0;
}

void Account::deposit(double amt)
{
    money = money + amt;
    moves = moves + 1;
}

bool Account::withdraw(double amt)
{
    if (money >= amt)
    {
        money = money - amt;
        moves = moves + 1;
        return true;
    }
    return false;
}

string Account::getOwner() { return name; }
double Account::getBalance() { return money; }
int Account::getTransactions() { return moves; }
