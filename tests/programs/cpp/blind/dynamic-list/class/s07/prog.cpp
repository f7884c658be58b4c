#include <iostream>
#include <string>
using namespace std;

struct Item {
    int number;
    Item *nextItem;
};

int main() {
    Item *dummy = new Item{0, nullptr};
    int howMany = 0;
    string order;

    while (cin >> order) {
        Item *p = dummy;
        if (order == "add") {
            int number;
            cin >> number;
            while (p->nextItem) p = p->nextItem;
            p.nextItem = new Item{number, nullptr};
            howMany++;
        } else if (order == "remove") {
            int number;
            cin >> number;
            while (p->nextItem && p->nextItem->number != number) p = p->nextItem;
            if (p->nextItem) {
                Item *gone = p->nextItem;
                p->nextItem = gone->nextItem;
                delete gone;
                howMany--;
            } else {
                cout << number << " not found" << endl;
            }
        } else {
            cout << (howMany == 0 ? "List is empty" : "List:");
            while (p->nextItem) {
                p = p->nextItem;
                cout << " " << p->number;
            }
            cout << endl;
        }
    }
    cout << "Size: " << howMany << endl;

    while (dummy) {
        Item *rest = dummy->nextItem;
        delete dummy;
        dummy = rest;
    }
}
