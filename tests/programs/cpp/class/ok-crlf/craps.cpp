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
        if (num <= 6)
        {
            return num;
        }
    }
}

int throwdice()
{
    int first = rolldie();
    int second = rolldie();
    int sum = first + second;
    cout << "Player rolled " << first << " + " << second << " = " << sum;

    if (sum == 7 || sum == 11)
        return 0;
    if (sum == 2 || sum == 3 || sum == 12)
        return -1;
    return sum;
}
