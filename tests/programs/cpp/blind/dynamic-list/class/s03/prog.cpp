#include <iostream>
#include <string>
using namespace std;

void addNumber(int *&arr, int &n, int x) {
  int *longer = new int[n + 1];
  for (int k = 0; k < n; k++) {
    longer[k] = arr[k];
  }
  longer[n] = x;
  delete[] arr;
  arr = longer;
  n++;
}

void removeNumber(int *arr, int &n, int x) {
  int kept = 0;
  bool seen = false;
  for (int k = 0; k < n; k++) {
    if (arr[k] == x) {
      seen = true;
    } else {
      arr[kept] = arr[k];
      kept++;
    }
  }
  n = kept;
  if (!seen) {
    cout << x << " not found" << endl;
  }
}

void show(int *arr, int n) {
  if (n > 0) {
    cout << "List:";
  } else {
    cout << "List is empty";
  }
  for (int k = 0; k < n; k++) {
    cout << " " << arr[k];
  }
  cout << endl;
}

int main() {
  int *arr = nullptr;
  int n = 0;
  int x;
  string s;
  while (cin >> s) {
    if (s == "add") {
      cin >> x;
      addNumber(arr, n, x);
    }
    if (s == "remove") {
      cin >> x;
      removeNumber(arr, n, x);
    }
    if (s == "print") {
      show(arr, n);
    }
  }
  cout << "Size: " << n << endl;
  delete[] arr;
}
