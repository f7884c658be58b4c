// Lab 6 part 2

#include <iostream>
#include <cstdlib>

using namespace std;

#define SIDES 6
#define RANGE 8
#define PLAYER_WINS 0
#define HOUSE_WINS -1

int rolldie();
int throwdice();

int main() {
    long seed_value;
    int status;

    // get the seed from the user
    cout << "Enter seed value: ";
    cin >> seed_value;
    srand(seed_value);           // srand only gets called once!

    // keep going until somebody wins
    do {
        status = throwdice();
    } while (status != PLAYER_WINS && status != HOUSE_WINS);

    return 0;
}

// Rolls one fair die.
// We can NOT use 1 + rand()%6 here because that would be weighted,
// and we do not call srand() in here because main already did it.
int rolldie() {
    int candidate = 0;           // holds the number we are trying
    bool found = false;          // becomes true when the number is good

    while (!found) {
        candidate = 1 + rand() % RANGE;
        if (candidate <= SIDES) {
            found = true;
        }
    }
    return candidate;
}

// Throws both dice and says what happened.
int throwdice() {
    int left_die = rolldie();
    int right_die = rolldie();
    int dice_sum = left_die + right_die;
    int status = dice_sum;

    cout << "Player rolled " << left_die << " + " << right_die << " = " << dice_sum;

    if ((dice_sum == 7) || (dice_sum == 11)) {
        status = PLAYER_WINS;
        cout << " Player wins!" << endl;
    }
    else if ((dice_sum == 2) || (dice_sum == 3) || (dice_sum == 12)) {
        status = HOUSE_WINS;
        cout << " House wins!" << endl;
    }
    else {
        cout << " roll again" << endl;
    }
    return status;
}
