#include <iostream>
#include <iomanip>
#include <string>
#include "Account.h"

bool askAmount(double& value) {
	std::cout << "Amount: ";
	std::cin >> value;
	if (value <= 0) {
		std::cout << "Invalid amount" << std::endl;
		return false;
	}
	return true;
}

void doDeposit(Account& acc) {
	double value;
	if (!askAmount(value)) return;
	acc.deposit(value);
	std::cout << "Deposited $" << value << std::endl;
}

void doWithdraw(Account acc) {
	double value;
	if (!askAmount(value)) return;
	if (acc.withdraw(value))
		std::cout << "Withdrew $" << value << std::endl;
	else
		std::cout << "Insufficient funds" << std::endl;
}

int main() {
	std::string holder;
	double funds;
	std::cout << "Owner: ";
	std::getline(std::cin, holder);
	std::cout << "Opening balance: ";
	std::cin >> funds;
	Account acc(holder, funds);
	std::cout << std::fixed << std::setprecision(2);

	for (;;) {
		char key;
		std::cout << "Command (d/w/b/q): ";
		std::cin >> key;
		if (key == 'q') break;
		else if (key == 'd') doDeposit(acc);
		else if (key == 'w') doWithdraw(acc);
		else if (key == 'b') std::cout << "Balance: $" << acc.getBalance() << std::endl;
		else std::cout << "Unknown command" << std::endl;
	}

	std::cout << "Final balance for " << acc.getOwner() << ": $" << acc.getBalance() << std::endl;
	std::cout << "Transactions: " << acc.getTransactions() << std::endl;
	return 0;
}
