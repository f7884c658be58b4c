// Lab 3 - order slip
#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

const int MAX_ITEMS = 50;
const int DISCOUNT_PERCENT = 10;
const double DELIVERY_FEE = 4.5;

int main()
{
    string custName;
    string itemName[MAX_ITEMS];
    int qty[MAX_ITEMS];
    double price[MAX_ITEMS];
    int numItems;
    char deliv;
    double sub = 0.0, disc = 0.0, fee = 0.0;

    cout << "Customer name: ";
    getline(cin, custName);
    cout << "Number of items: ";
    cin >> numItems;

    if (numItems < 1)
    {
        cout << "Nothing ordered." << endl;
        return 0;
    }

    for (int k = 0; k < numItems; k++)
    {
        cout << "Item " << (k + 1) << " name: ";
        cin.ignore();
        getline(cin, itemName[k]);
        cout << "Quantity: ";
        cin >> qty[k];
        cout << "Unit price: ";
        cin >> price[k];
        sub = sub + qty[k] * price[k];
    }

    cout << "Delivery (y/n)? ";
    cin >> deliv;

    if (deliv == 'Y' || deliv == 'y')
        fee = DELIVERY_FEE;
    if (sub >= 50.0)
        disc = DISCOUNT_PERCENT / 100 * sub;

    cout << "Order for " << custName << endl;
    cout << fixed << showpoint << setprecision(2);
    for (int k = 0; k < numItems; k++)
    {
        cout << left << setw(20) << itemName[k];
        cout << right << setw(5) << qty[k];
        cout << setw(10) << qty[k] * price[k] << endl;
    }
    cout << "-----------------------------------" << endl;
    cout << "Subtotal" << setw(27) << sub << endl;
    cout << "Discount" << setw(27) << disc << endl;
    cout << "Delivery" << setw(27) << fee << endl;
    cout << "Total" << setw(30) << sub - disc + fee << endl;

    return 0;
}
