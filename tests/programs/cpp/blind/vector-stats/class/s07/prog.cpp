#include <iostream>
#include <vector>
#include <algorithm>
#include <iomanip>
using namespace std;

void extremes(vector<int>& a, int& least, int& most){
  least = a[0];
  most = 0;
  for (int e : a){
    if (e > most){
      most = e;
    }
    if (e < least){
      least = e;
    }
  }
}

int risesIn(vector<int>& a){
  int c = 0;
  for (int i = a.size() - 1; i > 0; i--){
    if (a[i-1] < a[i]){
      c++;
    }
  }
  return c;
}

int main(){
  vector<int> a;
  int e;
  double sum = 0;
  while (cin >> e){
    a.push_back(e);
    sum += e;
  }
  if (a.empty()){
    cout << "Count: 0\nNo data.\n";
    return 0;
  }
  int least, most;
  extremes(a, least, most);
  vector<int> b = a;
  sort(b.begin(), b.end());
  double m1 = b[(b.size() - 1) / 2];
  double m2 = b[b.size() / 2];

  cout << "Count: " << a.size() << "\n";
  cout << "Min: " << least << "\n";
  cout << "Max: " << most << "\n";
  cout << "Mean: " << setprecision(2) << fixed << sum / a.size() << "\n";
  cout << "Median: " << (m1 + m2) / 2 << "\n";
  cout << "Rises: " << risesIn(a) << "\n";
  cout << "Sorted:";
  for (int x : b){
    cout << " " << x;
  }
  cout << "\n";
}
