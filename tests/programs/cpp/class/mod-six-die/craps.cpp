// Lab 6 part 2

#include <iostream>
#include <cstdlib>

using namespace std;

int rolldie();
// throwdice() returns -1, 0 or a positive number.
// -1 means house wins, 0 means player wins, a positive number
// means neither won, and the number is the sum of the two dice rolls
int throwdice();

int main() {
  int seed;
  cout << "Enter seed value: ";
  cin >> seed;
  srand(seed);

  int res = throwdice();
  while (res > 0) {
    res = throwdice();
  }
  return 0;
}

int rolldie() {
  return 1 + rand()%6;
}

int throwdice() {
  int a = rolldie();
  int b = rolldie();
  int sum = a + b;
  cout << "Player rolled " << a << " + " << b << " = " << sum << " ";
  if (sum == 7 || sum == 11) {
    cout << "Player wins!" << endl;
    return 0;
  } else if (sum == 2 || sum == 3 || sum == 12) {
    cout << "House wins!" << endl;
    return -1;
  }
  cout << "roll again" << endl;
  return sum;
}
