#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

struct Position { int row, column; };

int hiddenCoins[3][4];
string picture[3] = { "# # # #", "# # # #", "# # # #" };

Position askPosition()
{
    Position p;
    cout << "Row and column: ";
    cin >> p.row >> p.column;
    p.row -= 1;
    p.column -= 1;
    return p;
}

void finish(int earned, int attempts)
{
    cout << "Final score: " << earned << " coins in " << attempts << " digs" << endl;
    exit(0);
}

int main()
{
    int number;
    cout << "Seed: ";
    cin >> number;
    srand(number);

    for (int row = 0; row <= 2; row++)
        for (int column = 0; column <= 3; column++)
            hiddenCoins[row][column] = rand() % 10;

    int earned = 0, attempts = 0;
    string selection;
    while (true)
    {
        cout << "1) Dig  2) Map  3) Quit" << endl << "Choice: ";
        cin >> selection;

        if (selection == "1")
        {
            Position p = askPosition();
            if (p.row < 0 || p.row > 2)
                cout << "Off the map." << endl;
            else if (p.column < 0 || p.column > 3)
                cout << "Off the map." << endl;
            else if (picture[p.row][p.column * 2] == '#')
            {
                int got = hiddenCoins[p.row][p.column];
                picture[p.row].replace(p.column * 2, 1, to_string(got));
                earned += got;
                attempts++;
                cout << "You found " << got << " coins." << endl;
            }
            else
                cout << "Already dug." << endl;
        }
        else if (selection == "2")
        {
            for (string text : picture)
                cout << text << endl;
        }
        else if (selection == "3")
            finish(earned, attempts);
        else
            cout << "Invalid choice." << endl;
    }
}
