#include <iostream>
#include <fstream>
#include <iomanip>
#include <vector>
using namespace std;

int main()
{
  ifstream f("marks.txt");
  if (!f.good())
  {
    cout << "Error: cannot open marks.txt!" << endl;
    return 0;
  }

  vector<string> names;
  vector<double> avgs;
  string nm;
  int x, y, z;
  while (f >> nm >> x >> y >> z)
  {
    names.push_back(nm);
    avgs.push_back(double(x + y + z) / 3);
  }

  ofstream g("report.txt");
  g.precision(1);
  g << fixed;
  int n = names.size(), ok = 0, hi = 0;
  double tot = 0;
  for (int i = 0; i < n; i++)
  {
    char let = 'F';
    if (avgs[i] >= 60) { let = 'D'; ok++; }
    if (avgs[i] >= 70) let = 'C';
    if (avgs[i] >= 80) let = 'B';
    if (avgs[i] >= 90) let = 'A';
    g << names[i] << "\t" << avgs[i] << "\t" << let << endl;
    tot += avgs[i];
    if (avgs[i] > avgs[hi]) hi = i;
  }
  if (n == 0)
    g << "No Students." << endl;
  else
  {
    g << endl;
    g << "Class Average: " << tot / n << endl;
    g << "Top Student: " << names[hi] << endl;
  }
  cout << "Students Read : " << n << endl;
  cout << "Passed : " << ok << endl;
  return 0;
}
