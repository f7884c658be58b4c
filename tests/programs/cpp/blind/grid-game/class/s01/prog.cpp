#include <iostream>
#include <cstdlib>
using namespace std;

struct Square
{
    int gold;
    bool open;
};

Square board[3][4];

int main()
{
    int seedValue, option, r, c;
    int points = 0;
    int turns = 0;

    cout << "Seed: ";
    cin >> seedValue;
    srand(seedValue);

    for (r = 0; r < 3; r++)
    {
        for (c = 0; c < 4; c++)
        {
            board[r][c].gold = rand() % 10;
            board[r][c].open = false;
        }
    }

    do
    {
        cout << "1) Dig  2) Map  3) Quit" << endl;
        cout << "Choice: ";
        cin >> option;

        switch (option)
        {
        case 1:
            cout << "Row and column: ";
            cin >> r >> c;
            r--;
            c--;
            if (r < 0 || r > 2 || c < 0 || c > 3)
                cout << "Off the map." << endl;
            else if (board[r][c].open == true)
                cout << "Already dug." << endl;
            else
            {
                cout << "You found " << board[r][c].gold << " coins." << endl;
                points += board[r][c].gold;
                board[r][c].open = true;
                turns++;
            }
        case 2:
            for (r = 0; r < 3; r++)
            {
                for (c = 0; c < 4; c++)
                {
                    if (board[r][c].open)
                        cout << board[r][c].gold << " ";
                    else
                        cout << "# ";
                }
                cout << endl;
            }
            break;
        case 3:
            cout << "Final score: " << points << " coins in " << turns << " digs" << endl;
            break;
        default:
            cout << "Invalid choice." << endl;
        }
    } while (option != 3);

    return 0;
}
