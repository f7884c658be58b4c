// Seed 1,495,952 wins 22 games in a row — took a while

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
    cin >> again;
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

// setpoint is 0 on the first throw
int throwdice(int setpoint) {
  int die_a = rolldie();
  int die_b = rolldie();
  int sum = die_a + die_b;
  cout << "Player rolled " << die_a << " + " << die_b << " = " << sum << " ";
  if (setpoint == 0) {
    if (sum == 7 || sum == 11) {
      cout << "Player wins!" << endl;
      return 0;
    } else if (sum == 2 || sum == 3 || sum == 12) {
      cout << "House wins!" << endl;
      return -1;
    }
  } else {
    if (sum == setpoint) {
      cout << "Player wins!" << endl;
      return 0;
    } else if (sum == 7) {
      cout << "House wins!" << endl;
      return -1;
    }
  }
  cout << "roll again" << endl;
  return sum;
}
