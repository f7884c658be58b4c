// roll.cpp
#include <iostream>
#include <cstdlib>

using namespace std;

int rolldie();

int main() {
  int seed;
  cout << "Enter seed value: ";
  cin >> seed;
  srand(seed);

  for (int i = 0; i < 5; i++) {
    int die_a = rolldie();
    int die_b = rolldie();
    cout << "Player rolled " << die_a << " + " << die_b << " = " << die_a + die_b << endl;
  }
  return 0;
}

int rolldie() {
  int r;
  do {
    r = 1 + (rand() & 7);
  } while (r > 6);
  return r;
}
