/* craps.cpp - dice lab */
#include <iostream>
#include <cstdlib>

int rolldie();
// throwdice() returns -1, 0 or a positive number.
// -1 means house wins, 0 means player wins, a positive number
// means neither won, and the number is the sum of the two dice rolls
int throwdice();

int main() {
  int seed;
  std::cout << "Enter seed value: ";
  std::cin >> seed;
  srand(seed);

  int r = throwdice();
  while (r > 0) {
    r = throwdice();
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
  std::cout << "Player rolled " << a << " + " << b << " = " << sum << " ";
  if (sum == 7 || sum == 11) {
    std::cout << "Player wins!\n";
    return 0;
  } else if (sum == 2 || sum == 3 || sum == 12) {
    std::cout << "House wins!\n";
    return -1;
  }
  std::cout << "roll again\n";
  return sum;
}
