// seed 500 wins 6 games in a row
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
  return 1 + rand()%6;
}

// setpoint is 0 on the first throw
int throwdice(int setpoint) {
  int a = rolldie();
  int b = rolldie();
  int sum = a + b;
  cout << "Player rolled " << a << " + " << b << " = " << sum << " ";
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
