#include <iostream>
#include <cstdlib>

// Extra credit
// seed value: 311
// number of wins: 9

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
	return x + y;
}

void forpoint(int point) {
	int t;
	do {
		std::cout << "roll again" << std::endl;
		t = throwdice();
	} while (t != point && t != 7);
	if (t == 7)
		std::cout << "House wins!" << std::endl;
	else
		std::cout << "Player wins!" << std::endl;
}

int main() {
	int seed, c, first;
	std::cout << "Enter seed value: ";
	std::cin >> seed;
	srand(seed);
	do {
		first = throwdice();
		switch (first) {
		case 7:
		case 11:
			std::cout << "Player wins!" << std::endl;
			break;
		case 2:
		case 3:
		case 4:
		case 12:
			std::cout << "House wins!" << std::endl;
			break;
		default:
			forpoint(first);
		}
		std::cout << "Play again? ";
		std::cin.get(); /* eat the enter key */
		c = std::cin.get();
	} while (c == 'y');
	return 0;
}
