#include <iostream>
#include <iomanip>
#include <string>
#include <vector>
using namespace std;

int main()
{
  string person;
  int n;
  cout << "Customer name: ";
  getline(cin, person);
  cout << "Number of items: ";
  cin >> n;
  if (n < 1) {
    cout << "Nothing ordered." << '\n';
    return 0;
  }

  vector<string> label(n + 1);
  vector<double> cost(n + 1);
  vector<int> quant(n);
  double s = 0;

  for (int no = 1; no <= n; no++) {
    cout << "Item " << no << " name: ";
    cin.ignore(256, '\n');
    getline(cin, label[no]);
    cout << "Quantity: ";
    cin >> quant[no];
    cout << "Unit price: ";
    cin >> cost[no];
    cost[no] *= quant[no];
    s += cost[no];
  }

  string ans;
  cout << "Delivery (y/n)? ";
  cin >> ans;
  double extra = 0, less = 0;
  if (ans[0] == 'y' || ans[0] == 'Y') extra = 4.5;
  if (s >= 50) less = s * 0.1;

  cout << "Order for " << person << '\n' << setprecision(2) << fixed;
  for (int no = 1; no <= n; no++)
    cout << left << setw(20) << label[no] << right << setw(5) << quant[no] << setw(10) << cost[no] << '\n';
  cout << string(35, '-') << '\n'
       << "Subtotal" << setw(27) << s << '\n'
       << "Discount" << setw(27) << less << '\n'
       << "Delivery" << setw(27) << extra << '\n'
       << "Total" << setw(30) << s - less + extra << '\n';
  return 0;
}
