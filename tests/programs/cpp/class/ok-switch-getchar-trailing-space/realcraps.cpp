// seed 2594 -> 12 wins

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
	return x + y;
}

void forpoint(int point) {
	int t;
	do {
		cout << "roll again\n";
		t = throwdice();
	} while (t != point && t != 7);
	if (t == 7)
		cout << "House wins!\n";
	else
		cout << "Player wins!\n";
}

int main() {
	int seed, c, first;
	cout << "Enter seed value: ";
	cin >> seed;
	srand(seed);
	do {
		first = throwdice();
		switch (first) {
		case 7:
		case 11:
			cout << "Player wins!\n";
			break;
		case 2:
		case 3:
		case 12:
			cout << "House wins!\n";
			break;
		default:
			forpoint(first);
		}
		cout << "Play again? ";
		cin.get(); /* eat the enter key */
		c = cin.get();
	} while (c == 'y');
	return 0;
}
