// Lab 06 - Section 2001
// seed = 4211, games won = 10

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

    cout << "Enter seed value: ";
    cin >> seed;
    srand(seed);

    do
    {
        int setpoint = -1;
        int result = throwdice(setpoint);
        setpoint = result;
        while (result > 0)
        {
            cout << " roll again" << endl;
            result = throwdice(setpoint);
        }

        if (result == 0)
            cout << " Player wins!" << endl;
        else
            cout << " House wins!" << endl;

        cout << "Play again? ";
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
    int first = rolldie();
    int second = rolldie();
    int sum = first + second;
    cout << "Player rolled " << first << " + " << second << " = " << sum;

    if (setpoint < 0)
    {
        if (sum == 7 || sum == 11)
            return 0;
        if (sum == 2 || sum == 3 || sum == 12)
            return -1;
    }
    else
    {
        if (sum == setpoint)
            return 0;
        if (sum == 7)
            return -1;
    }
    return sum;
}
