// realcraps.cpp
// Lab 6 part 3, due 10/21

#include <iostream>
#include <cstdlib>

using namespace std;

int rolldie();
int throwdice(int setpoint);

int main() {
  int seed;
  cout << "Enter seed value: ";
  cin >> seed;
  srand(seed);

  char again = 'y';
  while (again == 'y') {
    int point = throwdice(0);
    int res = point;
    while (res > 0) {
      res = throwdice(point);
    }
    cout << "Play again? ";
    cin.get(again);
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

// setpoint is 0 on the first throw
int throwdice(int setpoint) {
  int a = rolldie();
  int b = rolldie();
  int tot = a + b;
  cout << "Player rolled " << a << " + " << b << " = " << tot << " ";
  if (setpoint == 0) {
    if (tot == 7 || tot == 11) {
      cout << "Player wins!" << endl;
      return 0;
    } else if (tot == 2 || tot == 3 || tot == 12) {
      cout << "House wins!" << endl;
      return -1;
    }
  } else {
    if (tot == setpoint) {
      cout << "Player wins!" << endl;
      return 0;
    } else if (tot == 7) {
      cout << "House wins!" << endl;
      return -1;
    }
  }
  cout << "roll again" << endl;
  return tot;
}
