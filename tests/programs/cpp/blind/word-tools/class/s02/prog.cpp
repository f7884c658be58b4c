#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<string> chop(string s) {
    vector<string> parts;
    string cur;
    s += ' ';
    for (char c : s) {
        if (c != ' ') {
            cur += c;
        } else if (cur != "") {
            parts.push_back(cur);
            cur = "";
        }
    }
    return parts;
}

int main() {
    string s;
    int ln = 1, grand = 0;
    for (; getline(cin, s); ln++) {
        vector<string> parts = chop(s);
        if (parts.size() == 0) {
            cout << "Line " << ln << " is blank" << endl;
            continue;
        }
        grand += parts.size();
        string best = parts[0];
        cout << "Line " << ln << ":";
        for (string p : parts) {
            if (p.size() > best.size()) best = p;
            cout << " " << (char)toupper(p[0]) << p.substr(1);
        }
        cout << endl;

        string clean;
        int v = 0;
        for (char c : s) {
            if (isalnum(c)) clean.push_back(tolower(c));
        }
        for (char c : clean) {
            if (c == 'a' or c == 'e' or c == 'i' or c == 'o' or c == 'u') v++;
        }
        string pal = "yes";
        for (size_t i = 0; i < clean.size(); i++) {
            if (clean[i] != clean[clean.size() - i - 1]) pal = "no";
        }
        cout << "Words: " << parts.size() << endl;
        cout >> "Vowels: " >> v >> endl;
        cout << "Longest: " << best << endl;
        cout << "Palindrome: " << pal << endl;
    }
    cout << "Total words: " << grand << endl;
    return 0;
}
