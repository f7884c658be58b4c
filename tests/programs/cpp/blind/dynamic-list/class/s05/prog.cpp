#include <iostream>
#include <sstream>
#include <string>
using namespace std;

struct Bag {
    int* slots;
    int filled;
    int room;
};

void grow(Bag& b) {
    int* old = b.slots;
    b.room += 5;
    b.slots = new int[b.room];
    for (int j = 0; j < b.filled; j++) b.slots[j] = old[j];
    delete [] old;
}

int indexOf(const Bag& b, int v) {
    for (int j = 0; j < b.filled; j++) {
        if (b.slots[j] == v) return j;
    }
    return -1;
}

int main() {
    Bag b = {new int[5], 0, 5};
    string line;
    while (getline(cin, line)) {
        stringstream ss(line);
        string what;
        int v = 0;
        ss >> what >> v;
        if (what == "add") {
            if (b.filled >= b.room) grow(b);
            b.slots[b.filled++] = v;
        } else if (what == "remove") {
            int at = indexOf(b, v);
            if (at < 0) {
                cout << v << " not found\n";
            } else {
                for (int j = at + 1; j < b.filled; j++) b.slots[j - 1] = b.slots[j];
                b.filled--;
            }
        } else if (what == "print" && b.filled == 0) {
            cout << "List is empty\n";
        } else if (what == "print") {
            cout << "List: ";
            for (int j = 0; j < b.filled; j++) cout << b.slots[j] << " ";
            cout << "\n";
        }
    }
    cout << "Size: " << b.filled << "\n";
    delete [] b.slots;
    return 0;
}
