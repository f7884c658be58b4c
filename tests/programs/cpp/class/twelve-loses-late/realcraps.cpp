// Using 6276 as the seed, the player wins 9 games in a row.

#include <iostream>
#include <cstdlib>

int rolldie();
int throwdice(int setpoint);

int main() {
  int seed;
  std::cout << "Enter seed value: ";
  std::cin >> seed;
  srand(seed);

  char ans = 'y';
  while (ans == 'y') {
    int point = throwdice(0);
    int r = point;
    while (r > 0) {
      r = throwdice(point);
    }
    std::cout << "Play again? ";
    std::cin >> ans;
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
  int sum = a + b;
  std::cout << "Player rolled " << a << " + " << b << " = " << sum << " ";
  if (setpoint == 0) {
    if (sum == 7 || sum == 11) {
      std::cout << "Player wins!\n";
      return 0;
    } else if (sum == 2 || sum == 3 || sum == 12) {
      std::cout << "House wins!\n";
      return -1;
    }
  } else {
    if (sum == setpoint) {
      std::cout << "Player wins!\n";
      return 0;
    } else if (sum == 7 || sum == 12) {
      std::cout << "House wins!\n";
      return -1;
    }
  }
  std::cout << "roll again\n";
  return sum;
}
