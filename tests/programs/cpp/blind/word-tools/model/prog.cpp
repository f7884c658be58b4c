#include <cctype>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

// Only letters and digits count, and capitals do not matter.
bool isPalindrome(const string& line) {
    string kept;
    for (unsigned char c : line)
        if (isalnum(c)) kept += tolower(c);
    return kept == string(kept.rbegin(), kept.rend());
}

int countVowels(const string& line) {
    int vowels = 0;
    for (char c : line)
        if (string("aeiouAEIOU").find(c) != string::npos) vowels++;
    return vowels;
}

int main() {
    string line;
    int number = 0, total = 0;
    while (getline(cin, line)) {
        number++;
        istringstream in(line);
        string word, longest, title;
        int words = 0;
        while (in >> word) {
            if (word.size() > longest.size()) longest = word;
            word[0] = toupper(static_cast<unsigned char>(word[0]));
            title += (words > 0 ? " " : "") + word;
            words++;
        }
        total += words;
        if (words == 0) {
            cout << "Line " << number << " is blank\n";
            continue;
        }
        cout << "Line " << number << ": " << title << "\n";
        cout << "Words: " << words << "\n";
        cout << "Vowels: " << countVowels(line) << "\n";
        cout << "Longest: " << longest << "\n";
        cout << "Palindrome: " << (isPalindrome(line) ? "yes" : "no") << "\n";
    }
    cout << "Total words: " << total << "\n";
    return 0;
}
