#include <iostream>
#include <iomanip>
#include "Account.h"

void report(Outcome o, std::string verb, double howMuch)
{
  if (o == OK)
    std::cout << verb << " $" << howMuch << "\n";
  else if (o == BAD_AMOUNT)
    std::cout << "Invalid amount\n";
  else
    std::cout << "Insufficient funds\n";
}

int main()
{
  std::string name;
  double howMuch;
  std::cout << "Owner: ";
  std::getline(std::cin, name);
  std::cout << "Opening balance: ";
  std::cin >> howMuch;
  Account savings(name, howMuch);
  std::cout << std::fixed << std::setprecision(2);

  while (true)
  {
    std::string action;
    std::cout << "Command (d/w/b/q): ";
    std::cin >> action;
    if (action == "q")
      break;
    if (action == "d")
    {
      std::cout << "Amount: ";
      std::cin >> howMuch;
      report(savings.deposit(howMuch), "Deposited", howMuch);
    }
    else if (action == "w")
    {
      std::cout << "Amount: ";
      std::cin >> howMuch;
      report(savings.withdraw(howMuch), "Withdrew", howMuch);
    }
    else if (action == "b")
      std::cout << "Balance: $" << savings.getBalance() << "\n";
    else
      std::cout << "Unknown command\n";
  }

  std::cout << "Final balance for " << savings.getOwner() << ": $" << savings.getBalance() << "\n"
            << "Transactions: " << savings.getTransactions() << "\n";
  return 0;
}
