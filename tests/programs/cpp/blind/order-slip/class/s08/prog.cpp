#include <iostream>
#include <iomanip>
#include <limits>
#include <string>

using namespace std;

void row(string text, double money);

int main() {

    string fullName;
    cout << "Customer name: ";
    getline(cin, fullName);

    int itemCount;
    cout << "Number of items: ";
    cin >> itemCount;

    if (itemCount > 0) {

        string descriptions[100];
        int counts[100];
        double totals[100];
        double beforeDiscount = 0;

        for (int x = 0; x < itemCount; x++) {
            double priceEach;
            cin.ignore(numeric_limits<streamsize>::max(), '\n');
            cout << "Item " << x + 1 << " name: ";
            getline(cin, descriptions[x]);
            cout << "Quantity: ";
            cin >> counts[x];
            cout << "Unit price: ";
            cin >> priceEach;
            totals[x] = counts[x] * priceEach;
            beforeDiscount += totals[x];
        }

        char wantsDelivery;
        cout << "Delivery (y/n)? ";
        cin >> wantsDelivery;

        double deliveryCost = 0;
        if (wantsDelivery == 'y' || 'Y') {
            deliveryCost = 4.50;
        }

        double moneyOff = 0;
        if (beforeDiscount >= 50) {
            moneyOff = beforeDiscount * 0.10;
        }

        cout.setf(ios::fixed);
        cout.precision(2);
        cout << "Order for " << fullName << endl;
        for (int x = 0; x < itemCount; x++) {
            cout << left << setw(20) << descriptions[x] << right << setw(5) << counts[x] << setw(10) << totals[x] << endl;
        }
        cout << "-----------------------------------" << endl;
        row("Subtotal", beforeDiscount);
        row("Discount", moneyOff);
        row("Delivery", deliveryCost);
        row("Total", beforeDiscount - moneyOff + deliveryCost);

    } else {
        cout << "Nothing ordered." << endl;
    }

    return 0;
}

void row(string text, double money) {
    cout << left << setw(25) << text;
    cout << right << setw(10) << money << endl;
}
