/* roll.cpp - dice lab */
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

int main() {
	int seed, d1, d2, n;
	cout << "Enter seed value: ";
	cin >> seed;
	srand(seed);
	for (n = 1; n <= 5; ++n) {
		d1 = rolldie();
		d2 = rolldie();
		cout << "Player rolled " << d1 << " + " << d2 << " = " << d1 + d2 << " \n";
	}
	return 0;
}
