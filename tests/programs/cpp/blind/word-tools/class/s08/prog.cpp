#include <iostream>
#include <sstream>
#include <string>
using namespace std;

int totalWords = 0;

char small(char c) {
  if (c >= 'A' && c <= 'Z') return c + 32;
  return c;
}

char capital(char c) {
  if (c >= 'a' && c <= 'z') return c - 32;
  return c;
}

void doLine(string sentence, int which) {
  stringstream stream;
  stream << sentence;
  string word, winner, heading, a, b;
  int howMany = 0, vowels = 0;

  while (stream >> word) {
    howMany++;
    totalWords++;
    if (howMany == 1 || word.size() > winner.size()) winner = word;
    for (auto letter : word) {
      letter = small(letter);
      if (letter=='a' || letter=='e' || letter=='i' || letter=='o' || letter=='u') vowels++;
      if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
        a.append(1, letter);
        b.insert(0, 1, letter);
      }
    }
    word[0] = capital(word[0]);
    heading += word + " ";
  }

  if (howMany == 0) {
    cout << "Line " << which << " is blank" << endl;
    return;
  }
  cout << "Line " << which << ": " << heading << endl;
  cout << "Words: " << howMany << endl;
  cout << "Vowels: " << vowels << endl;
  cout << "Longest: " << winner << endl;
  if (a.compare(b) == 0) cout << "Palindrome: yes" << endl;
  else cout << "Palindrome: no" << endl;
}

int main() {
  string sentence;
  int which = 1;
  while (getline(cin, sentence)) {
    doLine(sentence, which);
    which++;
  }
  cout << "Total words: " << totalWords << endl;
}
