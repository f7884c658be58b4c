#include <iostream>
#include <stdexcept>
using namespace std;

class IntStack
{
  int total = 0;
  int allocated = 6;
  int *pile;

public:
  IntStack()
  {
    pile = new int[allocated];
  }

  IntStack(int wanted)
  {
    allocated = wanted;
    pile = new int[allocated];
  }

  IntStack(const IntStack &twin)
  {
    allocated = twin.allocated;
    pile = new int[allocated];
    for (total = 0; total < twin.total; total++)
      pile[total] = twin.pile[total];
  }

  ~IntStack()
  {
    delete pile;
  }

  void push(int entry)
  {
    if (total + 1 > allocated)
    {
      allocated = allocated * 3;
      int *newPile = new int[allocated];
      for (int p = total - 1; p >= 0; p--)
        newPile[p] = pile[p];
      delete[] pile;
      pile = newPile;
    }
    pile[total] = entry;
    total += 1;
  }

  void push(int entry, int copies)
  {
    int goal = total + copies;
    while (total < goal)
      push(entry);
  }

  int pop()
  {
    if (total > 0)
    {
      total -= 1;
      return pile[total];
    }
    throw out_of_range("cannot pop");
  }

  void pop(int many)
  {
    total = max(0, total - many);
  }

  int top() const
  {
    if (total > 0)
      return pile[total - 1];
    throw out_of_range("cannot top");
  }

  int size() const { return total; }

  bool empty() const
  {
    if (total == 0)
      return true;
    else
      return false;
  }
};
