#include <iostream>
#include <string>
#include <vector>

using namespace std;

void buildBackwards(string phrase, int index, string& built) {
   if (index < 0) {
      return;
   }
   built += phrase.at(index);
   buildBackwards(phrase, index - 1, built);
}

string reversed(string phrase) {
   string built;
   int length = phrase.size();
   buildBackwards(phrase, length - 1, built);
   return built;
}

bool isPalindrome(string phrase) {
   if (phrase.size() == 1) {
      return true;
   }
   char firstChar = phrase.at(0);
   char lastChar = phrase.at(phrase.size() - 1);
   if (firstChar != lastChar) {
      return false;
   }
   return isPalindrome(phrase.substr(1, phrase.size() - 2));
}

int countOf(string phrase, char userChar) {
   if (phrase.size() == 0) {
      return 0;
   }
   else if (phrase.at(0) == userChar) {
      return countOf(phrase.substr(1), userChar) + 1;
   }
   return countOf(phrase.substr(1), userChar);
}

int countOf(vector<int> userVals, int userNum) {
   if (userVals.size() == 0) {
      return 0;
   }
   int lastVal = userVals.back();
   userVals.pop_back();
   if (lastVal == userNum) {
      return countOf(userVals, userNum) + 1;
   }
   return countOf(userVals, userNum);
}

int largest(vector<int> userVals) {
   if (userVals.size() == 1) {
      return userVals.at(0);
   }
   if (userVals.front() < userVals.back()) {
      userVals.erase(userVals.begin());
   }
   else {
      userVals.pop_back();
   }
   return largest(userVals);
}

void digitsOf(int userNum, vector<int>& userVals) {
   if (userNum >= 10) {
      digitsOf(userNum / 10, userVals);
   }
   userVals.push_back(userNum % 10);
}

int main() {
   cout << isPalindrome("kayak") << endl;
   cout << reversed("kayaks") << endl;
   return 0;
}
