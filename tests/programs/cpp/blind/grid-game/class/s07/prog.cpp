#include <iostream>
#include <cstdlib>
#include <array>

using std::cin;
using std::cout;

struct World
{
    std::array<std::array<int, 4>, 3> money{};
    std::array<std::array<bool, 4>, 3> seen{};
    int score{0};
    int shovels{0};
};

void bury(World& w)
{
    for (auto& line : w.money)
        for (auto& m : line)
            m = rand() % 10;
}

void display(const World& w)
{
    for (int r{0}; r < 3; ++r)
    {
        for (int c{0}; c < 4; ++c)
        {
            if (w.seen[r][c])
                cout << w.money[r][c] << ' ';
            else
                cout << "# ";
        }
        cout << '\n';
    }
}

void takeTurn(World& w)
{
    int r{}, c{};
    cout << "Row and column: ";
    cin >> r >> c;
    --r;
    --c;
    bool legal = r >= 0 && r < 3 && c >= 0 && c < 4;
    if (legal && !w.seen[r][c])
    {
        w.seen[r][c] = true;
        w.score += w.money[r][c];
        ++w.shovels;
        cout << "You found " << w.money[r][c] << " coins.\n";
    }
    else if (legal)
        cout << "Already dug.\n";
    else
        cout << "Off the map.\n";
}

int main()
{
    World w;
    bury(w);

    int seed{};
    cout << "Seed: ";
    cin >> seed;
    srand(seed);

    int command{};
    do
    {
        cout << "1) Dig  2) Map  3) Quit\n";
        cout << "Choice: ";
        cin >> command;
        switch (command)
        {
            case 1: takeTurn(w); break;
            case 2: display(w); break;
            case 3: break;
            default: cout << "Invalid choice.\n"; break;
        }
    } while (command != 3);

    cout << "Final score: " << w.score << " coins in " << w.shovels << " digs\n";
    return 0;
}
