/* Order slip program
   by Wimsy Parrowfield */
#include <iostream>
#include <iomanip>
#include <string>
#include <vector>
using std::cin;
using std::cout;
using std::endl;
using std::setw;
using std::string;

struct Item
{
    string name;
    int quantity;
    double unitPrice;
};

double getSubtotal(std::vector<Item> items)
{
    double result = 0;
    for (Item it : items)
        result += it.quantity * it.unitPrice;
    return result;
}

void showSlip(string customer, std::vector<Item> items, bool delivered)
{
    double subtotal = getSubtotal(items);
    double discount = (subtotal < 50) ? 0.0 : subtotal * 0.1;
    double charge = delivered ? 4.5 : 0.0;

    cout << std::setprecision(2);
    cout << "Order for " << customer << endl;
    for (Item it : items)
    {
        cout << std::left << setw(20) << it.name << std::right << setw(5) << it.quantity
             << setw(10) << it.quantity * it.unitPrice << endl;
    }
    cout << std::setfill('-') << setw(35) << "" << std::setfill(' ') << endl;
    cout << "Subtotal" << setw(27) << subtotal << endl;
    cout << "Discount" << setw(27) << discount << endl;
    cout << "Delivery" << setw(27) << charge << endl;
    cout << "Total" << setw(30) << subtotal - discount + charge << endl;
}

int main()
{
    string customer;
    int howMany;
    std::vector<Item> basket;

    cout << "Customer name: ";
    getline(cin, customer);
    cout << "Number of items: ";
    cin >> howMany;
    cin.ignore();

    for (int i = 1; i <= howMany; i++)
    {
        Item next;
        cout << "Item " << i << " name: ";
        getline(cin, next.name);
        cout << "Quantity: ";
        cin >> next.quantity;
        cout << "Unit price: ";
        cin >> next.unitPrice;
        cin.ignore();
        basket.push_back(next);
    }

    if (basket.size() == 0)
    {
        cout << "Nothing ordered." << endl;
        return 0;
    }

    char choice;
    cout << "Delivery (y/n)? ";
    cin >> choice;
    showSlip(customer, basket, choice == 'y' || choice == 'Y');
    return 0;
}
