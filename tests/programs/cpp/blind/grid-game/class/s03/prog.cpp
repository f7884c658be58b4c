#include <cstdlib>
#include <iostream>
#include <vector>

struct Tile {
    int value;
    bool hidden;
};

using Grid = std::vector<std::vector<Tile>>;

Grid makeGrid(int height, int width) {
    Grid g;
    for (int i = 0; i < height; ++i) {
        std::vector<Tile> row;
        for (int j = 0; j < width; ++j) {
            row.push_back(Tile{std::rand() % 10, true});
        }
        g.push_back(row);
    }
    return g;
}

int menu() {
    int answer;
    std::cout << "1) Dig  2) Map  3) Quit" << std::endl << "Choice: ";
    std::cin >> answer;
    return answer;
}

bool inside(int i, int j) {
    return 1 <= i && i <= 3 && 1 <= j && j <= 4;
}

int main() {
    int seed;
    std::cout << "Seed: ";
    std::cin >> seed;
    std::srand(seed);
    Grid g = makeGrid(3, 4);

    for (int m = menu(); m != 3; m = menu()) {
        if (m == 2) {
            for (const auto& row : g) {
                const char* gap = "";
                for (const auto& t : row) {
                    std::cout << gap << (t.hidden ? '#' : char('0' + t.value));
                    gap = " ";
                }
                std::cout << std::endl;
            }
        } else if (m == 1) {
            int i, j;
            std::cout << "Row and column: ";
            std::cin >> i >> j;
            if (!inside(i, j)) {
                std::cout << "Off the map." << std::endl;
                continue;
            }
            auto& t = g.at(i - 1).at(j - 1);
            if (t.hidden) {
                t.hidden = false;
                std::cout << "You found " << t.value << " coins." << std::endl;
            } else {
                std::cout << "Already dug." << std::endl;
            }
        } else {
            std::cout << "Invalid choice." << std::endl;
        }
    }

    int loot = 0, holes = 0;
    for (const auto& row : g) {
        for (const auto& t : row) {
            if (!t.hidden) {
                loot += t.value;
                ++holes;
            }
        }
    }
    std::cout << "Final score: " << loot << " coins in " << holes << " digs" << std::endl;
    return 0;
}
