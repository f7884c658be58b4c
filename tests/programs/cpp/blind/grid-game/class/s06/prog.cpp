#include <iostream>
#include <cstdlib>
using namespace std;

struct Hole
{
  int prize;
  int taken;
}

int main()
{
  Hole beach[3][4];
  int start;
  cout << "Seed: ";
  cin >> start;
  srand(start);
  for (int n = 0; n < 12; n++)
  {
    beach[n / 4][n % 4].prize = rand() % 10;
    beach[n / 4][n % 4].taken = 0;
  }

  int bag = 0, used = 0;
  for (;;)
  {
    int what;
    cout << "1) Dig  2) Map  3) Quit\nChoice: ";
    cin >> what;
    if (what < 1 || what > 3)
      cout << "Invalid choice.\n";
    if (what == 3)
      break;
    if (what == 2)
    {
      for (int n = 0; n < 12; n++)
      {
        if (beach[n / 4][n % 4].taken == 1) cout << beach[n / 4][n % 4].prize;
        else cout << "#";
        cout << (n % 4 == 3 ? "\n" : " ");
      }
    }
    if (what == 1)
    {
      int down, across;
      cout << "Row and column: ";
      cin >> down >> across;
      if (down <= 0 || down >= 4 || across <= 0 || across >= 5)
        cout << "Off the map.\n";
      else if (beach[down - 1][across - 1].taken == 1)
        cout << "Already dug.\n";
      else
      {
        beach[down - 1][across - 1].taken = 1;
        bag += beach[down - 1][across - 1].prize;
        used++;
        cout << "You found " << beach[down - 1][across - 1].prize << " coins.\n";
      }
    }
  }
  cout << "Final score: " << bag << " coins in " << used << " digs\n";
  return 0;
}
