#include <iostream>
#include <cstdlib>
#include <cmath>

// Bonus seed: 3346

#define SIDES 6
#define RANGE 8
#define PLAYER_WINS 0
#define HOUSE_WINS -1

int rolldie();
int throwdice(bool is_first, int setpoint);

int main() {
    long seed_value;
    char choice = 'y';

    std::cout << std::unitbuf;

    // get the seed from the user
    std::cout << "Enter seed value: ";
    std::cin >> seed_value;
    srand(seed_value);           // srand only gets called once!

    while (choice == 'y' || choice == 'Y') {
        // the first throw decides the setpoint
        int status = throwdice(true, 0);
        int setpoint = status;

        // keep going until somebody wins
        while (status != PLAYER_WINS && status != HOUSE_WINS) {
            status = throwdice(false, setpoint);
        }

        std::cout << "Play again? ";
        std::cin >> choice;
    }

    return 0;
}

// Rolls one fair die.
// We can NOT use 1 + rand()%6 here because that would be weighted,
// and we do not call srand() in here because main already did it.
int rolldie() {
    int candidate = 0;           // holds the number we are trying
    bool found = false;          // becomes true when the number is good

    while (!found) {
        candidate = 1 + (int) fmod(rand(), RANGE);
        if (candidate <= SIDES) {
            found = true;
        }
    }
    return candidate;
}

// Throws both dice and says what happened.
int throwdice(bool is_first, int setpoint) {
    int left_die = rolldie();
    int right_die = rolldie();
    int dice_sum = left_die + right_die;
    int status = dice_sum;

    std::cout << "Player rolled " << left_die << " + " << right_die << " = " << dice_sum;

    if (is_first && (dice_sum == 7 || dice_sum == 11)) {
        status = PLAYER_WINS;
    }
    else if (is_first && (dice_sum == 2 || dice_sum == 3 || dice_sum == 12)) {
        status = HOUSE_WINS;
    }
    else if (!is_first && dice_sum == setpoint) {
        status = PLAYER_WINS;
    }
    else if (!is_first && dice_sum == 7) {
        status = HOUSE_WINS;
    }

    if (status == PLAYER_WINS) {
        std::cout << " Player wins!" << std::endl;
    }
    else if (status == HOUSE_WINS) {
        std::cout << " House wins!" << std::endl;
    }
    else {
        std::cout << " roll again" << std::endl;
    }
    return status;
}
