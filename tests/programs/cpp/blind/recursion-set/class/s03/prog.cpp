// Recursion worksheet - Barnaby Fizzlethorpe
// no sort() or reverse() from the library allowed
#include <iostream>
#include <string>
#include <vector>
using namespace std;

void reverse(string &s, int lo, int hi) {
    if (lo >= hi) return;
    swap(s[lo], s[hi]);
    reverse(s, lo + 1, hi - 1);
}

string reversed(string s) {
    reverse(s, 0, (int)s.size() - 1);
    return s;
}

bool palHelper(const string &s, int lo, int hi) {
    if (lo >= hi) return true;
    return s[lo] == s[hi] && palHelper(s, lo + 1, hi - 1);
}

bool isPalindrome(const string &s) {
    return palHelper(s, 0, (int)s.size() - 1);
}

int countHelper(const string &s, char c, size_t i) {
    if (i == s.size()) return 0;
    return (s[i] == c ? 1 : 0) + countHelper(s, c, i + 1);
}

int countHelper(const vector<int> &v, int x, size_t i) {
    if (i == v.size()) return 0;
    return (v[i] == x ? 1 : 0) + countHelper(v, x, i + 1);
}

int countOf(const string &s, char c) { return countHelper(s, c, 0); }
int countOf(const vector<int> &v, int x) { return countHelper(v, x, 0); }

int maxHelper(const vector<int> &v, int lo, int hi) {
    if (lo == hi) return v[lo];
    int mid = (lo + hi) / 2;
    return max(maxHelper(v, lo, mid), maxHelper(v, mid + 1, hi));
}

int largest(const vector<int> &v) { return maxHelper(v, 0, v.size() - 1); }

void digitsOf(int n, vector<int> &v) {
    if (n / 10 != 0) digitsOf(n / 10, v);
    v.push_back(n % 10);
}

int main() {
    cout << reversed("drawer") << endl;
    cout << boolalpha << isPalindrome("level") << endl;
    return 0;
}
