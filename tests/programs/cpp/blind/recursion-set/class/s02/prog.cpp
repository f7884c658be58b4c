#include <string>
#include <vector>

std::string reversed(std::string t) {
  if (t.size() == 0) {
    return "";
  }
  char c = t.back();
  t.pop_back();
  return std::string(1, c) + reversed(t);
}

bool isPalindrome(std::string t) {
  if (t.size() == 0 || t.size() == 1) {
    return true;
  } else if (t.front() == t.back()) {
    t.pop_back();
    t.erase(0, 1);
    return isPalindrome(t);
  } else {
    return false;
  }
}

int countOf(std::string t, char c) {
  if (t.size() == 0) {
    return 0;
  }
  int hit = t.back() == c ? 1 : 0;
  t.pop_back();
  return hit + countOf(t, c);
}

int countOf(std::vector<int> a, int k) {
  if (a.size() == 0) {
    return 0;
  }
  int hit = a.back() == k ? 1 : 0;
  a.pop_back();
  return hit + countOf(a, k);
}

int largest(std::vector<int> a) {
  if (a.size() == 1) {
    return a[0];
  }
  if (a.back() > a[0]) {
    a[0] = a.back();
  }
  a.pop_back();
  return largest(a);
}

void digitsOf(int k, std::vector<int> a) {
  if (k > 9) {
    digitsOf(k / 10, a);
  }
  a.push_back(k % 10);
}
