/* roll.cpp - dice lab */
#include <iostream>
#include <cstdlib>

int rolldie();

int main() {
  int seed;
  std::cout << "Enter seed value: ";
  std::cin >> seed;
  srand(seed);

  for (int i = 0; i < 5; i++) {
    int a = rolldie();
    int b = rolldie();
    std::cout << "Player rolled " << a << " + " << b << " = " << a + b << "\n";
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
