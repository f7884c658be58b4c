// roll.cpp, section 3002
#include <iostream>
#include <cstdlib>

using namespace std;

int rolldie();
void rolltwo();

int main(int argc, char** argv) {
    int input;
    cout << "Enter seed value: ";
    cin >> input;
    srand(input);
    rolltwo();
    rolltwo();
    rolltwo();
    rolltwo();
    rolltwo();
    return 0;
}

void rolltwo() {
    int r1 = rolldie(), r2 = rolldie();
    cout << "Player rolled " << r1 << " + " << r2 << " = " << r1 + r2 << endl;
}

int rolldie() {
    int n = 1 + (rand() % 8);
    if (n <= 6) return n;
    else return rolldie();
}
