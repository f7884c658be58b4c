// Lab 6 part 1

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
	int seed, x, y, n;
	cout << "Enter seed value: ";
	cin >> seed;
	for (n = 1; n <= 5; ++n) {
		x = rolldie();
		y = rolldie();
		cout << "Player rolled " << x << " + " << y << " = " << x + y << " \n";
	}
	return 0;
}
