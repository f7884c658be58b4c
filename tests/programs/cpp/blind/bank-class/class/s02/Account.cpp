#include "Account.h"
using namespace std;

Account::Account(string name, double balance) {
  owner = name;
  balance = balance;
}

string Account::getOwner() const {
  return owner;
}

double Account::getBalance() const {
  return balance;
}

int Account::getTransactions() const {
  return count;
}

void Account::deposit(double x) {
  count++;
  balance += x;
}

bool Account::withdraw(double x) {
  if (balance - x < 0) {
    return false;
  }
  count++;
  balance -= x;
  return true;
}
