#include <iostream>
#include <vector>
#include <string>
using namespace std;

// 1
string reversed(string s)
{
  string answer = "";
  if (s.length() > 0)
  {
    answer = reversed(s.substr(1, s.length() - 1));
    answer += s.at(0);
  }
  return answer;
}

// 2
bool isPalindrome(string s)
{
  bool answer = true;
  if (s.length() > 1)
  {
    if (s.at(0) == s.at(s.length() - 1))
      answer = isPalindrome(s.substr(1, s.length() - 2));
    else
      answer = false;
  }
  return answer;
}

// 3
int countOf(vector<int> v, int n)
{
  int answer = 0;
  if (v.size() > 0)
  {
    vector<int> smaller;
    for (unsigned int i = 1; i < v.size(); i++)
      smaller.push_back(v.at(i));
    answer = countOf(smaller, n);
    if (v.at(0) == n)
      answer++;
  }
  return answer;
}

int countOf(string s, char c)
{
  int answer = 0;
  if (s.length() > 0)
  {
    answer = countOf(s.substr(1), c);
    if (s.at(0) == c)
      answer++;
  }
  return answer;
}

// 4
int largest(vector<int> v)
{
  int answer = v.at(v.size() - 1);
  if (v.size() > 1)
  {
    v.resize(v.size() - 1);
    int other = largest(v);
    if (other > answer)
      answer = other;
  }
  return answer;
}

// 5
void digitsOf(int n, vector<int>& v)
{
  if (n > 9)
    digitsOf(n / 10, v);
  v.push_back(n % 10);
}
