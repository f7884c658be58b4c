#include <iostream>
#include <cstdlib>
#include <vector>
using namespace std;

const int NUM_ROWS = 3;
const int NUM_COLS = 4;

struct Spot {
   int numCoins;
   bool isDug;
};

bool IsOnMap(int rowNum, int colNum) {
   if (rowNum < 0 || rowNum > NUM_ROWS || colNum < 0 || colNum > NUM_COLS) {
      return false;
   }
   return true;
}

int main() {
   vector<vector<Spot>> island(NUM_ROWS, vector<Spot>(NUM_COLS));
   int seedVal;
   int menuChoice = 0;
   int totalCoins = 0;
   int totalDigs = 0;
   int i;
   int j;

   cout << "Seed: ";
   cin >> seedVal;
   srand(seedVal);

   for (i = 0; i < NUM_ROWS; ++i) {
      for (j = 0; j < NUM_COLS; ++j) {
         island.at(i).at(j).numCoins = rand() % 10;
      }
   }

   while (menuChoice != 3) {
      cout << "1) Dig  2) Map  3) Quit" << endl;
      cout << "Choice: ";
      cin >> menuChoice;

      if (menuChoice == 1) {
         cout << "Row and column: ";
         cin >> i;
         cin >> j;
         if (!IsOnMap(i, j)) {
            cout << "Off the map." << endl;
         }
         else if (island.at(i - 1).at(j - 1).isDug) {
            cout << "Already dug." << endl;
         }
         else {
            island.at(i - 1).at(j - 1).isDug = true;
            totalCoins += island.at(i - 1).at(j - 1).numCoins;
            ++totalDigs;
            cout << "You found " << island.at(i - 1).at(j - 1).numCoins << " coins." << endl;
         }
      }
      else if (menuChoice == 2) {
         for (i = 0; i < NUM_ROWS; ++i) {
            for (j = 0; j < NUM_COLS; ++j) {
               if (island.at(i).at(j).isDug) {
                  cout << island.at(i).at(j).numCoins << " ";
               }
               else {
                  cout << "# ";
               }
            }
            cout << endl;
         }
      }
      else if (menuChoice == 3) {
         cout << "Final score: " << totalCoins << " coins in " << totalDigs << " digs" << endl;
      }
      else {
         cout << "Invalid choice." << endl;
      }
   }

   return 0;
}
