// The magic seed is 41015, it wins twelve in a row

#include <iostream>
#include <cstdlib>
#include <string>

int rolldie();
int throwdice();
bool game();

int main(int argc, char** argv) {
    int input;
    std::string word = "y";
    std::cout << "Enter seed value: ";
    std::cin >> input;
    srand(input);
    while (word == "y") {
        if (game()) std::cout << "Player wins!\n";
        else std::cout << "House wins!\n";
        std::cout << "Play again? ";
        std::cin >> word;
    }
    return 0;
}

// true if the player won
bool game() {
    int goal = throwdice();
    if (goal == 7 || goal == 11) return true;
    if (goal == 2 || goal == 3 || goal == 12) return false;
    while (true) {
        std::cout << "roll again\n";
        int r = throwdice();
        if (r == goal) return true;
        if (r == 7) return false;
    }
}

int throwdice() {
    int r1 = rolldie(), r2 = rolldie();
    std::cout << "Player rolled " << r1 << " + " << r2 << " = " << r1 + r2 << " ";
    return r1 + r2;
}

int rolldie() {
    int n = 1 + (rand() % 8);
    if (n <= 6) return n;
    else return rolldie();
}
