#include <iostream>
#include <iomanip>
#include <string>
#include <vector>

struct Line {
  std::string what;
  int howMany;
  double each;
};

Line askLine(int number) {
  Line l;
  std::cout << "Item " << number << " name: ";
  std::getline(std::cin >> std::ws, l.what);
  std::cout << "Quantity: ";
  std::cin >> l.howMany;
  std::cout << "Unit price: ";
  std::cin >> l.each;
  return l;
}

int main() {
  std::string who;
  std::cout << "Customer name: ";
  std::getline(std::cin, who);

  int n = 0;
  std::cout << "Number of items: ";
  std::cin >> n;

  std::vector<Line> order;
  for (int i = 1; i <= n; ++i) {
    order.push_back(askLine(i));
  }

  if (order.empty()) {
    std::cout << "Nothing ordered." << std::endl;
  } else {
    std::string reply;
    std::cout << "Delivery (y/n)? ";
    std::cin >> reply;

    std::cout << "Order for " << who << std::endl;
    std::cout << std::fixed << std::setprecision(2);
    double sum = 0;
    for (const auto& l : order) {
      std::cout << std::left << std::setw(20) << l.what
                << std::right << std::setw(5) << l.howMany
                << std::setw(10) << l.howMany * l.each << std::endl;
      sum += l.howMany * l.each;
    }
    double off = 0;
    if (sum >= 50) off = sum / 10;
    double van = 0;
    if (reply == "y" || reply == "Y") van = 4.5;

    std::cout << std::string(35, '-') << std::endl;
    std::cout << "Subtotal                 " << std::setw(10) << sum << std::endl;
    std::cout << "Discount                 " << std::setw(10) << off << std::endl;
    std::cout << "Delivery                 " << std::setw(10) << van << std::endl;
    std::cout << "Total                    " << std::setw(10) << sum - off + van << std::endl;
  }
}
