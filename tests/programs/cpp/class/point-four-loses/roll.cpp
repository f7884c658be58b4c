/* roll.cpp - dice lab */
#include <iostream>
#include <cstdlib>

int rolldie() {
	int face = rand() % 8 + 1;
	while (face > 6) {
		face = rand() % 8 + 1;
	}
	return face;
}

int main() {
	int seed, x, y, n;
	std::cout << "Enter seed value: ";
	std::cin >> seed;
	srand(seed);
	for (n = 1; n <= 5; ++n) {
		x = rolldie();
		y = rolldie();
		std::cout << "Player rolled " << x << " + " << y << " = " << x + y << " " << std::endl;
	}
	return 0;
}
