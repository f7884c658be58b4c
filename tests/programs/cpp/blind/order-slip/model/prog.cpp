#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

void printAmount(const string& label, double amount) {
    cout << left << setw(25) << label << right << setw(10) << amount << "\n";
}

int main() {
    string customer;
    int count;
    cout << "Customer name: ";
    getline(cin, customer);
    cout << "Number of items: ";
    cin >> count;
    if (count <= 0) {
        cout << "Nothing ordered.\n";
        return 0;
    }

    vector<string> names(count);
    vector<int> quantities(count);
    vector<double> prices(count);
    for (int i = 0; i < count; i++) {
        cin.ignore(1000, '\n');
        cout << "Item " << i + 1 << " name: ";
        getline(cin, names[i]);
        cout << "Quantity: ";
        cin >> quantities[i];
        cout << "Unit price: ";
        cin >> prices[i];
    }
    char answer;
    cout << "Delivery (y/n)? ";
    cin >> answer;

    cout << fixed << setprecision(2);
    cout << "Order for " << customer << "\n";
    double subtotal = 0;
    for (int i = 0; i < count; i++) {
        double cost = quantities[i] * prices[i];
        subtotal += cost;
        cout << left << setw(20) << names[i] << right << setw(5) << quantities[i] << setw(10) << cost << "\n";
    }
    // Ten per cent off from 50.00 upwards; delivery is a flat 4.50.
    double discount = subtotal >= 50 ? subtotal * 0.10 : 0;
    double delivery = (answer == 'y' || answer == 'Y') ? 4.50 : 0;
    cout << string(35, '-') << "\n";
    printAmount("Subtotal", subtotal);
    printAmount("Discount", discount);
    printAmount("Delivery", delivery);
    printAmount("Total", subtotal - discount + delivery);
    return 0;
}
