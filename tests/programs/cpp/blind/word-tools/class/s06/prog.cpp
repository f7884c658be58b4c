// word tools, Marlo Pibblewort
#include <iostream>
#include <sstream>
#include <string>

using namespace std;

string trim(string input) {
    size_t first = input.find_first_not_of(" ");
    size_t last = input.find_last_not_of(" ");
    return input.substr(first, last - first + 1);
}

int numVowels(string input) {
    string vowels = "aeiou";
    int found = 0;
    for (size_t i = 0; i < input.size(); ++i) {
        for (size_t j = 0; j < vowels.size(); ++j) {
            if (tolower(input.at(i)) == vowels.at(j)) {
                found++;
            }
        }
    }
    return found;
}

bool checkPalindrome(string input) {
    string stripped;
    for (size_t i = 0; i < input.size(); ++i) {
        if (isalnum(input.at(i))) {
            stripped.push_back(tolower(input.at(i)));
        }
    }
    while (stripped.size() > 1) {
        if (stripped.front() != stripped.back()) {
            return false;
        }
        stripped = stripped.substr(1, stripped.size() - 2);
    }
    return true;
}

int main() {
    string userLine;
    int lineCounter = 0;
    int totalWords = 0;

    while (getline(cin, userLine)) {
        lineCounter++;
        userLine = trim(userLine);
        if (userLine == "") {
            cout << "Line " << lineCounter << " is blank" << endl;
        }
        else {
            istringstream inSS(userLine);
            string currWord;
            string longWord;
            int numWords = 0;
            cout << "Line " << lineCounter << ":";
            while (inSS >> currWord) {
                numWords++;
                if (currWord.size() > longWord.size()) {
                    longWord = currWord;
                }
                currWord.at(0) = toupper(currWord.at(0));
                cout << " " << currWord;
            }
            cout << endl;
            cout << "Words: " << numWords << endl;
            cout << "Vowels: " << numVowels(userLine) << endl;
            cout << "Longest: " << longWord << endl;
            cout << "Palindrome: " << (checkPalindrome(userLine) ? "yes" : "no") << endl;
            totalWords += numWords;
        }
    }
    cout << "Total words: " << totalWords << endl;

    return 0;
}
