// seed 1 wins 50 games in a row!!!

#include <iostream>
#include <cstdlib>
#include <string>

using namespace std;

int rolldie();
int throwdice();
bool game();

int main(int argc, char** argv) {
    int input;
    string word = "y";
    cout << "Enter seed value: ";
    cin >> input;
    srand(input);
    while (word == "y") {
        if (game()) cout << "Player wins!" << endl;
        else cout << "House wins!" << endl;
        cout << "Play again? ";
        cin >> word;
    }
    return 0;
}

// true if the player won
bool game() {
    int goal = throwdice();
    if (goal == 7 || goal == 11) return true;
    if (goal == 2 || goal == 3 || goal == 12) return false;
    while (true) {
        cout << "roll again" << endl;
        int r = throwdice();
        if (r == goal || r == 7) return true;
    }
}

int throwdice() {
    int r1 = rolldie(), r2 = rolldie();
    cout << "Player rolled " << r1 << " + " << r2 << " = " << r1 + r2 << " ";
    return r1 + r2;
}

int rolldie() {
    int n = 1 + (rand() % 8);
    if (n <= 6) return n;
    else return rolldie();
}
