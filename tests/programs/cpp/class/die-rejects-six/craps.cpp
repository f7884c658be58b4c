// Lab 6 part 2

#include <iostream>
#include <cstdlib>

using namespace std;

int rolldie();
int throwdice();

int main()
{
    int seed = 0;

    cout << "Enter seed value: ";
    cin >> seed;
    srand(seed);

    while (true)
    {
        int result = throwdice();
        if (result == 0)
        {
            cout << " Player wins!" << endl;
            break;
        }
        if (result == -1)
        {
            cout << " House wins!" << endl;
            break;
        }
        cout << " roll again" << endl;
    }

    return 0;
}

int rolldie()
{
    while (true)
    {
        int num = 1 + rand() % 8;
        if (num < 6)
        {
            return num;
        }
    }
}

int throwdice()
{
    int die1 = rolldie();
    int die2 = rolldie();
    int total = die1 + die2;
    cout << "Player rolled " << die1 << " + " << die2 << " = " << total;

    if (total == 7 || total == 11)
        return 0;
    if (total == 2 || total == 3 || total == 12)
        return -1;
    return total;
}
