#include <iostream>
#include <iomanip>
#include <sstream>
#include <string>
using namespace std;

// asks a question and gives back the whole line
string ask(string question)
{
    string line;
    cout << question;
    getline(cin, line);
    return line;
}

string money(double m)
{
    ostringstream out;
    out << fixed << setprecision(2) << setw(10) << m;
    return out.str();
}

string pad(string s, unsigned width)
{
    while (s.length() < width)
        s += " ";
    return s;
}

int main()
{
    auto customer = ask("Customer name: ");
    int items = stoi(ask("Number of items: "));
    if (items <= 0)
    {
        cout << "Nothing ordered.";
        return 0;
    }

    string body = "";
    double subTotal = 0;
    for (int i = 1; i <= items; i++)
    {
        auto name = ask("Item " + to_string(i) + " name: ");
        int quantity = stoi(ask("Quantity: "));
        double price = stod(ask("Unit price: "));
        ostringstream q;
        q << setw(5) << quantity;
        body += pad(name, 20) + q.str() + money(quantity * price) + "\n";
        subTotal += quantity * price;
    }

    auto d = ask("Delivery (y/n)? ");
    double deliveryFee = 0;
    if (d == "y")
        deliveryFee = 4.5;
    else if (d == "Y")
        deliveryFee = 4.5;

    double discount = 0;
    if (!(subTotal < 50))
        discount = subTotal * 0.1;

    cout << "Order for " << customer << endl;
    cout << body;
    cout << "-----------------------------------" << endl;
    cout << pad("Subtotal", 25) << money(subTotal) << endl;
    cout << pad("Discount", 25) << money(discount) << endl;
    cout << pad("Delivery", 25) << money(deliveryFee) << endl;
    cout << pad("Total", 25) << money(subTotal - discount + deliveryFee) << endl;
    return 0;
}
