#include <iostream>
#include <cstdlib>

using namespace std;

int rolldie();

int main()
{
    int seed = 0;
    int count = 0;

    cout << "Enter seed value: " << flush;
    cin >> seed;
    srand(seed);

    while (count < 5)
    {
        int die1 = rolldie();
        int die2 = rolldie();
        int total = die1 + die2;
        cout << "Player rolled " << die1 << " + " << die2 << " = " << total << "\n";
        count = count + 1;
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
