/* craps.cpp - dice lab */
#include <iostream>
#include <cstdlib>

using namespace std;

int rolldie() {
	int face = rand() % 8 + 1;
	while (face > 6) {
		face = rand() % 8 + 1;
	}
	return face;
}

int throwdice() {
	int d1 = rolldie();
	int d2 = rolldie();
	cout << "Player rolled " << d1 << " + " << d2 << " = " << d1 + d2 << " ";
	switch (d1 + d2) {
	case 7:
	case 11:
		cout << "Player wins!\n";
		return 0;
	case 2:
	case 3:
	case 12:
		cout << "House wins!\n";
		return -1;
	default:
		cout << "roll again\n";
		return d1 + d2;
	}
}

int main() {
	int seed;
	cout << "Enter seed value: ";
	cin >> seed;
	srand(seed);
	for (int n = 0; n < 10; ++n)
		if (throwdice() <= 0)
			break;
	return 0;
}
