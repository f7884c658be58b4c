// Lab 6 part 1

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
    int a = rolldie();
    int b = rolldie();
    cout << "Player rolled " << a << " + " << b << " = " << a + b << "\n";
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
