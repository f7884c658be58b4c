// roll.cpp, section 3003
#include <iostream>
#include <cstdlib>

int rolldie();
void rolltwo();

int main(int argc, char** argv) {
    int input;
    std::cout << "Enter seed value: ";
    std::cin >> input;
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
    std::cout << "Player rolled " << r1 << " + " << r2 << " = " << r1 + r2 << "\n";
}

int rolldie() {
    int n = 1 + (rand() % 8);
    if (n <= 6) return n;
    else return rolldie();
}
