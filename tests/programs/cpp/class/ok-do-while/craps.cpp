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
  int r;
  do {
    r = 1 + rand()%8;
  } while (r > 6);
  return r;
}

int throwdice() {
  int a = rolldie();
  int b = rolldie();
  int sum = a + b;
  cout << "Player rolled " << a << " + " << b << " = " << sum << " ";
  if (sum == 7 || sum == 11) {
    cout << "Player wins!\n";
    return 0;
  } else if (sum == 2 || sum == 3 || sum == 12) {
    cout << "House wins!\n";
    return -1;
  }
  cout << "roll again\n";
  return sum;
}
