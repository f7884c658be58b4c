// Lab 6, section 4002
// Student number 207731
// Bonus: seed 546 wins 7 games in a row

#include <iostream>
#include <cstdlib>
#include <string>

using namespace std;

int rolldie();
int throwdice(int setpoint);

int main()
{
    int seed = 0;
    string answer;

    cout << "Enter seed value: " << flush;
    cin >> seed;
    srand(seed);

    do
    {
        int setpoint = -1;
        int result = throwdice(setpoint);
        setpoint = result;
        while (result > 0)
        {
            cout << " roll again\n";
            result = throwdice(setpoint);
        }

        if (result == 0)
            cout << " Player wins!\n";
        else
            cout << " House wins!\n";

        cout << "Play again? " << flush;
        cin >> answer;
    } while (answer[0] == 'y');

    return 0;
}

int rolldie()
{
    while (true)
    {
        int num = 1 + rand() % 8;
        if (num <= 6)
        {
            return num;
        }
    }
}

int throwdice(int setpoint)
{
    int die1 = rolldie();
    int die2 = rolldie();
    int total = die1 + die2;
    cout << "Player rolled " << die1 << " + " << die2 << " = " << total;

    if (setpoint < 0)
    {
        if (total == 7 || total == 11)
            return 0;
        if (total == 2 || total == 3 || total == 12)
            return -1;
    }
    else
    {
        if (total == setpoint)
            return 0;
        if (total == 7)
            return -1;
    }
    return total;
}
