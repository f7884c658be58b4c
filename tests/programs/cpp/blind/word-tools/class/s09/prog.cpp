#include <iostream>
#include <sstream>
#include <string>
#include <cctype>
using namespace std;

struct Info
{
    string Title, Longest;
    int Words = 0, Vowels = 0;
    bool Pal = true;
};

Info Analyse(string Line)
{
    Info R;
    istringstream In(Line);
    string W, Only;
    while (In >> W)
    {
        if (R.Words++ != 0) R.Title += " ";
        R.Title += char(toupper(W[0])) + W.substr(1);
        if (W.length() > R.Longest.length()) R.Longest = W;
    }
    for (char C : Line)
        if (isalnum(C)) Only += char(toupper(C));
    int N = Only.length();
    for (int I = 0; I < N; I++)
    {
        if (Only[I] != Only[N - I - 1]) R.Pal = false;
        if (Only[I] == 'A' || Only[I] == 'E' || Only[I] == 'I' || Only[I] == 'O' || Only[I] == 'U')
            R.Vowels++;
    }
    return R;
}

int main()
{
    string Line;
    int No = 0, Sum = 0;
    while (getline(cin, Line))
    {
        Info R = Analyse(Line);
        No++;
        Sum += R.Words;
        if (R.Words > 0)
        {
            cout << "Line " << No << ": " << R.Title << endl;
            cout << "  words: " << R.Words << endl;
            cout << "  vowels: " << R.Vowels << endl;
            cout << "  longest word: " << R.Longest << endl;
            cout << "  palindrome? " << (R.Pal ? "Yes" : "No") << endl;
        }
        else
            cout << "Line " << No << " is blank." << endl;
        cout << endl;
    }
    cout << "Total Words: " << Sum << endl;
    return 0;
}
