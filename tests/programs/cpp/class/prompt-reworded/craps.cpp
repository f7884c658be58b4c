// craps.cpp
#include <iostream>
#include <cstdlib>

int rolldie();
int throwdice();

int main(int argc, char** argv) {
    int input;
    std::cout << "Enter a seed: ";
    std::cin >> input;
    srand(input);
    bool over = false;
    while (!over) {
        int t = throwdice();
        if (t > 0) std::cout << "roll again" << std::endl;
        else over = true;
        if (t == 0) std::cout << "Player wins!" << std::endl;
        if (t < 0) std::cout << "House wins!" << std::endl;
    }
    return 0;
}

int throwdice() {
    int r1 = rolldie(), r2 = rolldie();
    int r = r1 + r2;
    std::cout << "Player rolled " << r1 << " + " << r2 << " = " << r << " ";
    if (r == 2 || r == 3 || r == 12) return -1;
    else if (r == 7 || r == 11) return 0;
    else return r;
}

int rolldie() {
    int n = 1 + (rand() % 8);
    if (n <= 6) return n;
    else return rolldie();
}
