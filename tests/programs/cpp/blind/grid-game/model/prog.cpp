#include <cstdlib>
#include <iostream>
using namespace std;

const int ROWS = 3, COLS = 4;

struct Cell {
    int coins;
    bool dug;
};

void show(const Cell field[ROWS][COLS]) {
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLS; c++) {
            if (c > 0) cout << " ";
            if (field[r][c].dug) cout << field[r][c].coins;
            else cout << "#";
        }
        cout << "\n";
    }
}

int main() {
    int seed;
    cout << "Seed: ";
    cin >> seed;
    // srand once; then one rand() % 10 for each cell, row by row, left to right.
    srand(seed);
    Cell field[ROWS][COLS];
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++)
            field[r][c] = {rand() % 10, false};

    int score = 0, digs = 0, choice = 0;
    while (true) {
        cout << "1) Dig  2) Map  3) Quit\nChoice: ";
        if (!(cin >> choice) || choice == 3) break;
        if (choice == 1) {
            int row, col;
            cout << "Row and column: ";
            cin >> row >> col;
            if (row < 1 || row > ROWS || col < 1 || col > COLS) {
                cout << "Off the map.\n";
            } else if (field[row - 1][col - 1].dug) {
                cout << "Already dug.\n";
            } else {
                Cell& cell = field[row - 1][col - 1];
                cell.dug = true;
                score += cell.coins;
                digs++;
                cout << "You found " << cell.coins << " coins.\n";
            }
        } else if (choice == 2) {
            show(field);
        } else {
            cout << "Invalid choice.\n";
        }
    }
    cout << "Final score: " << score << " coins in " << digs << " digs\n";
    return 0;
}
