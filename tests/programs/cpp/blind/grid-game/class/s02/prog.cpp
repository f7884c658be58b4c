#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

struct Player {
  int coins = 0;
  int digs = 0;
};

// a dug spot is stored as its value plus 100
void dig(vector<vector<int>>& land, Player& me) {
  int y, x;
  cout << "Row and column: ";
  cin >> y >> x;
  if (y < 1 || y > 3) {
    cout << "Off the map.\n";
    return;
  }
  int here = land[y - 1][x - 1];
  if (x < 1 || x > 4) {
    cout << "Off the map.\n";
    return;
  }
  if (here >= 100) {
    cout << "Already dug.\n";
    return;
  }
  land[y - 1][x - 1] += 100;
  me.coins += here;
  me.digs++;
  cout << "You found " << here << " coins.\n";
}

void draw(const vector<vector<int>>& land) {
  for (auto& strip : land) {
    for (int spot : strip) {
      if (spot < 100) cout << "# ";
      else cout << spot - 100 << " ";
    }
    cout << "\n";
  }
}

int main() {
  unsigned s;
  cout << "Seed: ";
  cin >> s;
  srand(s);

  vector<vector<int>> land(3, vector<int>(4));
  for (auto& strip : land)
    for (int& spot : strip)
      spot = rand() % 10;

  Player me;
  int pick = 0;
  while (pick != 3) {
    cout << "1) Dig  2) Map  3) Quit\n";
    cout << "Choice: ";
    cin >> pick;
    if (pick == 1) dig(land, me);
    else if (pick == 2) draw(land);
    else if (pick != 3) cout << "Invalid choice.\n";
  }
  cout << "Final score: " << me.coins << " coins in " << me.digs << " digs\n";
}
