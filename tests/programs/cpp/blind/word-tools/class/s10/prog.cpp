#include <iostream>
#include <string>
#include <sstream>
using namespace std;

int main () {
    string phrase, token;
    string longest = "";
    int row = 0, wordsSoFar = 0;

    while (getline(cin, phrase)) {
        row = row + 1;
        int w = 0;
        int v = 0;
        string newPhrase = "";
        string squashed = "";

        istringstream splitter(phrase);
        while (splitter >> token) {
            w = w + 1;
            if (token.length() > longest.length()) {
                longest = token;
            }
            if (islower(token[0])) {
                token[0] = token[0] - 'a' + 'A';
            }
            newPhrase = newPhrase + " " + token;
        }
        if (w == 0) {
            cout << "Line " << row << " is blank\n";
            continue;
        }

        for (char &c : phrase) {
            c = tolower(c);
            if (isalnum(c)) { squashed += c; }
            if (c == 'a') { v++; }
            else if (c == 'e') { v++; }
            else if (c == 'i') { v++; }
            else if (c == 'o') { v++; }
            else if (c == 'u') { v++; }
        }
        string mirror = "";
        for (int i = squashed.length() - 1; i >= 0; i--) {
            mirror += squashed[i];
        }

        cout << "Line " << row << ":" << newPhrase << "\n";
        cout << "Words: " << w << "\n";
        cout << "Vowels: " << v << "\n";
        cout << "Longest: " << longest << "\n";
        if (mirror == squashed) { cout << "Palindrome: yes\n"; }
        else { cout << "Palindrome: no\n"; }
        wordsSoFar = wordsSoFar + w;
    }
    cout << "Total words: " << wordsSoFar << "\n";
    return 0;
}
