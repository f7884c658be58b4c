#ifndef Account_h
#define Account_h

#include <string>

// money is kept in cents
class Account {
public:
    Account(std::string person, long cents);
    void deposit(long cents);
    bool withdraw(long cents);
    std::string getOwner() const;
    long getBalance() const;
    int getTransactions() const;

private:
    std::string person;
    long saved;
    int tally;
};

#endif
