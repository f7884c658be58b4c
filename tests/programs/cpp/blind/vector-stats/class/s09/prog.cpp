#include <iostream>
#include <iomanip>
#include <vector>
using std::cout;
using std::cin;
using std::vector;

// keeps the list in order while adding
void addInOrder(vector<int> &ordered, int value)
{
   size_t place = 0;
   while (place < ordered.size() && ordered[place] < value)
      place++;
   ordered.insert(ordered.begin() + place, value);
}

void middle(const vector<int> &ordered, double &result)
{
   size_t left = 0, right = ordered.size() - 1;
   while (right - left > 1)
   {
      left++;
      right--;
   }
   result = (ordered[left] + ordered[right]) / 2.0;
}

int main()
{
   vector<int> ordered;
   int current, last = 0, ups = 0;
   bool first = true;
   double total = 0, mid = 0;

   while (true)
   {
      if (!(cin >> current))
         break;
      if (first == false && current > last)
         ups++;
      first = false;
      last = current;
      total += current;
      addInOrder(ordered, current);
   }

   cout << "Count: " << ordered.size() << '\n';
   if (first)
   {
      cout << "No data.\n";
      return 0;
   }
   middle(ordered, mid);
   cout << std::fixed << std::setprecision(2);
   cout << "Min: " << ordered.front() << '\n';
   cout << "Max: " << ordered.back() << '\n';
   cout << "Mean: " << total / ordered.size() << '\n';
   cout << "Median: " << mid << '\n';
   cout << "Rises: " << ups << '\n';
   cout << "Sorted:";
   for (const int &value : ordered)
      cout << ' ' << value;
   cout << '\n';
   return 0;
}
