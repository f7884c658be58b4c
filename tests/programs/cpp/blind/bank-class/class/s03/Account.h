#ifndef ACCOUNT_H_
#define ACCOUNT_H_
#include <string>

class Account {
public:
	Account(const std::string& holder, double funds);
	void deposit(double value);
	bool withdraw(double value);
	const std::string& getOwner() const { return m_holder; }
	double getBalance() const { return m_funds; }
	int getTransactions() const { return m_deposits + m_withdrawals; }
private:
	std::string m_holder;
	double m_funds;
	int m_deposits;
	int m_withdrawals;
};

#endif
