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
	int x = rolldie();
	int y = rolldie();
	cout << "Player rolled " << x << " + " << y << " = " << x + y << " ";
	switch (x + y) {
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
		return x + y;
	}
}

int main() {
	int seed;
	cout << "Enter seed value: ";
	cin >> seed;
	srand(seed);
	while (throwdice() > 0)
		;
	return 0;
}
