#include <iostream>
#include <string>
#include <vector>
using std::string;
using std::vector;

string reversed(const string &x) {
    return x.empty() ? x : x.back() + reversed(x.substr(0, x.size() - 1));
}

bool isPalindrome(const string &x) {
    if (x.size() <= 1) return true;
    return (x[0] == x[x.size() - 1]) ? isPalindrome(x.substr(1, x.size() - 2)) : false;
}

int countOf(const string &x, char y) {
    if (x.empty()) return 0;
    int others = countOf(x.substr(0, x.size() - 1), y);
    return x.back() == y ? others + 1 : others;
}

int countOf(const vector<int> &x, int y) {
    if (x.empty()) return 0;
    int others = countOf(vector<int>(x.begin(), x.end() - 1), y);
    return x.back() == y ? others + 1 : others;
}

int largest(const vector<int> &x) {
    return biggestFrom(x, 1, x[0]);
}

int biggestFrom(const vector<int> &x, size_t at, int soFar) {
    if (at == x.size()) return soFar;
    if (x[at] > soFar) soFar = x[at];
    return biggestFrom(x, at + 1, soFar);
}

void digitsOf(int x, vector<int> &into) {
    if (x >= 10) digitsOf(x / 10, into);
    into.push_back(x % 10);
}
