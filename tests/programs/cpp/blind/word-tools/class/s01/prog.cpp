#include <iostream>
#include <string>
#include <sstream>
#include <cctype>
using namespace std;

int main()
{
    int lineNum = 0;
    int allWords = 0;

    while (!cin.eof())
    {
        string text;
        getline(cin, text);
        lineNum++;

        stringstream ss(text);
        string w, big = "", fixedUp = "";
        int wordCount = 0;
        while (ss >> w)
        {
            wordCount++;
            if (w.length() > big.length())
                big = w;
            w[0] = toupper(w[0]);
            fixedUp = fixedUp + " " + w;
        }

        int vowelCount = 0;
        string forwards = "", backwards = "";
        for (int i = 0; i < (int)text.length(); i++)
        {
            char ch = tolower(text[i]);
            if (ch == 'a' || ch == 'e' || ch == 'i' || ch == 'o' || ch == 'u')
                vowelCount++;
            if (isalpha(ch) || isdigit(ch))
            {
                forwards = forwards + ch;
                backwards = ch + backwards;
            }
        }

        if (wordCount == 0)
        {
            cout << "Line " << lineNum << " is blank" << endl;
        }
        else
        {
            cout << "Line " << lineNum << ":" << fixedUp << endl;
            cout << "Words: " << wordCount << endl;
            cout << "Vowels: " << vowelCount << endl;
            cout << "Longest: " << big << endl;
            if (forwards == backwards)
                cout << "Palindrome: yes" << endl;
            else
                cout << "Palindrome: no" << endl;
        }
        allWords += wordCount;
    }

    cout << "Total words: " << allWords << endl;
    return 0;
}
