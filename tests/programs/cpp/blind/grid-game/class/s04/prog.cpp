// Treasure dig - Jorra Thimblewhistle
#include <iostream>
#include <vector>
#include <cstdlib>

using namespace std;

struct Plot {
    int treasure;
    bool visited;
};

void printMap(vector<vector<Plot> > &garden) {
    for (size_t a = 0; a < garden.size(); a++) {
        for (size_t b = 0; b < garden[a].size(); b++) {
            if (garden[a][b].visited) {
                cout << garden[a][b].treasure;
            } else {
                cout << '#';
            }
            if (b != garden[a].size() - 1) {
                cout << ' ';
            }
        }
        cout << endl;
    }
}

int main() {
    vector<vector<Plot> > garden(3);
    int userSeed, userChoice, userRow, userCol;
    int wallet = 0, tries = 0;
    bool playing = true;

    cout << "Seed: ";
    cin >> userSeed;
    srand(userSeed);
    for (int a = 0; a < 3; a++) {
        garden[a].resize(4);
        for (int b = 0; b < 4; b++) {
            garden[a][b].treasure = rand() % 10;
            garden[a][b].visited = false;
        }
    }

    while (playing) {
        cout << "1) Dig  2) Map  3) Quit" << endl;
        cout << "Choice: ";
        cin >> userChoice;
        if (userChoice == 1) {
            cout << "Row and column: ";
            cin >> userRow >> userCol;
            if (userRow >= 1 && userRow <= 3 && userCol >= 1 && userCol <= 4) {
                Plot chosen = garden[userRow - 1][userCol - 1];
                if (!chosen.visited) {
                    chosen.visited = true;
                    wallet = wallet + chosen.treasure;
                    tries = tries + 1;
                    cout << "You found " << chosen.treasure << " coins." << endl;
                } else {
                    cout << "Already dug." << endl;
                }
            } else {
                cout << "Off the map." << endl;
            }
        } else if (userChoice == 2) {
            printMap(garden);
        } else if (userChoice == 3) {
            playing = false;
        } else {
            cout << "Invalid choice." << endl;
        }
    }

    cout << "Final score: " << wallet << " coins in " << tries << " digs" << endl;
    return 0;
}
