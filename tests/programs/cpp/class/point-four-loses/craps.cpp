/* craps.cpp - dice lab */
#include <iostream>
#include <cstdlib>

int rolldie() {
	int face = rand() % 8 + 1;
	while (face > 6) {
		face = rand() % 8 + 1;
	}
	return face;
}

int throwdice() {
	int x = rolldie();
	int y = rolldie();
	std::cout << "Player rolled " << x << " + " << y << " = " << x + y << " ";
	switch (x + y) {
	case 7:
	case 11:
		std::cout << "Player wins!" << std::endl;
		return 0;
	case 2:
	case 3:
	case 12:
		std::cout << "House wins!" << std::endl;
		return -1;
	default:
		std::cout << "roll again" << std::endl;
		return x + y;
	}
}

int main() {
	int seed;
	std::cout << "Enter seed value: ";
	std::cin >> seed;
	srand(seed);
	while (throwdice() > 0)
		;
	return 0;
}
