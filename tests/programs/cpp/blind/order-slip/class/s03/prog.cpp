#include <iostream>
#include <iomanip>
#include <vector>
#include <string>
using namespace std;

int main() {
	string name;
	int items = 0;
	vector<string> products;
	vector<int> amounts;
	vector<double> costs;

	cout << "Customer name: ";
	getline(cin, name);
	cout << "Number of items: ";
	cin >> items;
	cin.ignore();

	if (items == 0) {
		cout << "Nothing ordered." << endl;
		return 0;
	}

	// get all the items
	for (int i = 0; i < items; i++) {
		string product;
		int amount = 0;
		double p = 0;
		cout << "Item " << i + 1 << " name: ";
		getline(cin, product);
		cout << "Quantity: ";
		cin >> amount;
		cout << "Unit price: ";
		cin >> p;
		products.push_back(product);
		amounts.push_back(amount);
		costs.push_back(amount * p);
	}

	char d = 'n';
	cout << "Delivery (y/n)? ";
	cin >> d;

	// print the slip
	double subtotal = 0;
	cout << "Order for " << name << endl;
	for (int i = 0; i < items; i++) {
		cout << setw(20) << left << products.at(i) << setw(5) << right << amounts.at(i);
		cout << setw(10) << fixed << setprecision(2) << costs.at(i) << endl;
		subtotal += costs.at(i);
	}
	double discount = 0, shipping = 0;
	if (subtotal >= 50) {
		discount = 0.1 * subtotal;
	}
	if (d == 'y' || d == 'Y') {
		shipping = 4.50;
	}
	double total = subtotal + shipping - discount;
	cout << "-----------------------------------" << endl;
	cout << setw(25) << left << "Subtotal" << setw(10) << right << subtotal << endl;
	cout << setw(25) << left << "Discount" << setw(10) << right << discount << endl;
	cout << setw(25) << left << "Delivery" << setw(10) << right << shipping << endl;
	cout << setw(25) << left << "Total" << setw(10) << right << total << endl;
	return 0;
}
