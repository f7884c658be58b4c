// craps.cpp, section 3002
#include <iostream>
#include <cstdlib>

using namespace std;

int rolldie();
int throwdice();

int main(int argc, char** argv) {
    int input;
    cout << "Enter seed value: ";
    cin >> input;
    srand(input);
    bool over = false;
    while (!over) {
        int t = throwdice();
        if (t > 0) cout << "roll again" << endl;
        else over = true;
        if (t == 0) cout << "Player wins!" << endl;
        if (t < 0) cout << "House wins!" << endl;
    }
    return 0;
}

int throwdice() {
    int r1 = rolldie(), r2 = rolldie();
    int r = r1 + r2;
    cout << "Player rolled " << r1 << " + " << r2 << " = " << r << " ";
    if (r == 2 || r == 3 || r == 12) return -1;
    else if (r == 7 || r == 11) return 0;
    else return r;
}

int rolldie() {
    int n = 1 + (rand() % 8);
    if (n <= 6) return n;
    else return rolldie();
}
