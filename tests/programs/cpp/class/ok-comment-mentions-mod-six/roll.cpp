// Lab 6 part 1

#include <iostream>
#include <cstdlib>

using namespace std;

#define SIDES 6
#define RANGE 8
#define NUM_ROLLS 5

int rolldie();

int main() {
    long seed_value;

    // get the seed from the user
    cout << "Enter seed value: ";
    cin >> seed_value;
    srand(seed_value);           // srand only gets called once!

    // roll the dice and show them
    for (int turn = 0; turn < NUM_ROLLS; turn++) {
        int left_die = rolldie();
        int right_die = rolldie();
        cout << "Player rolled " << left_die << " + " << right_die << " = " << left_die + right_die << endl;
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
        candidate = 1 + rand() % RANGE;
        if (candidate <= SIDES) {
            found = true;
        }
    }
    return candidate;
}
