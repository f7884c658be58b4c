#include <iostream>
#include <stdio.h>
using namespace std;

#define MAX 30

int main(void)
{
    char customer[80];
    char names[MAX][40];
    int qtys[MAX];
    double lineCost[MAX];
    double price, subtotal, discount, delivery;
    int i, n;
    char ch;

    cout << "Customer name: ";
    cin.getline(customer, 80);
    cout << "Number of items: ";
    cin >> n;

    if (n <= 0) {
        printf("Nothing ordered.\n");
        return 0;
    }

    subtotal = 0;
    for (i = 0; i < n; i++) {
        cin.get();
        cout << "Item " << i+1 << " name: ";
        cin.getline(names[i], 40);
        cout << "Quantity: ";
        cin >> qtys[i];
        cout << "Unit price: ";
        cin >> price;
        lineCost[i] = price * qtys[i];
        subtotal += lineCost[i];
    }
    cout << "Delivery (y/n)? ";
    cin >> ch;

    switch (ch) {
    case 'y':
    case 'Y':
        delivery = 4.50;
        break;
    default:
        delivery = 0;
    }
    if (subtotal >= 50.00)
        discount = subtotal * 10 / 100;
    else
        discount = 0;

    printf("Order for %s\n", customer);
    for (i = 0; i < n; i++)
        printf("%-20s%5d%10.2f\n", names[i], qtys[i], lineCost[i]);
    for (i = 0; i < 35; i++)
        printf("-");
    printf("\n");
    printf("%-25s%10.2f\n", "Subtotal", subtotal);
    printf("%-25s%10.2f\n", "Discount", discount);
    printf("%-25s%10.2f\n", "Delivery", delivery);
    printf("%-25s%10.2f\n", "Total", subtotal - discount + delivery);
    return 0;
}
