#include <iostream>
#include <string>
#include <vector>

std::string reversed(const std::string& s) {
    if (s.empty()) return s;
    return reversed(s.substr(1)) + s[0];
}

bool isPalindrome(const std::string& s) {
    if (s.size() < 2) return true;
    return s.front() == s.back() && isPalindrome(s.substr(1, s.size() - 2));
}

int countOf(const std::string& s, char c) {
    if (s.empty()) return 0;
    return (s[0] == c) + countOf(s.substr(1), c);
}

int countOf(const std::vector<int>& v, int x) {
    if (v.empty()) return 0;
    std::vector<int> rest(v.begin() + 1, v.end());
    return (v[0] == x) + countOf(rest, x);
}

int largest(const std::vector<int>& v) {
    if (v.size() == 1) return v[0];
    std::vector<int> rest(v.begin() + 1, v.end());
    int best = largest(rest);
    return v[0] > best ? v[0] : best;
}

void digitsOf(int n, std::vector<int>& out) {
    if (n >= 10) digitsOf(n / 10, out);
    out.push_back(n % 10);
}
