#include "Account.h"

Account::Account(const std::string& holder, double funds)
	: m_holder(holder), m_funds(funds), m_deposits(0), m_withdrawals(0) {
}

void Account::deposit(double value) {
	m_funds += value;
	++m_deposits;
}

bool Account::withdraw(double value) {
	bool enough = value <= m_funds;
	if (enough) {
		m_funds -= value;
		++m_withdrawals;
	}
	return enough;
}
