#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string reversed(string in);
bool isPalindrome(string in);
int countOf(string in, char what);
int countOf(vector<int> in, int what);
int largest(vector<int> in);
void digitsOf(int in, vector<int> &digits);

int main() {
    vector<int> sample = {4, 9, 2};
    cout << largest(sample) << endl;
    cout << countOf("banana", 'n') << endl;
    return 0;
}

string reversed(string in) {
    if (in.empty()) { return in; }
    else { return reversed(in.substr(1)) + in.substr(0, 1); }
}

bool isPalindrome(string in) {
    if (in.size() <= 1) { return true; }
    else if (in[0] != in.back()) { return false; }
    else { return isPalindrome(string(in.begin() + 1, in.end() - 1)); }
}

int countOf(string in, char what) {
    if (in.empty()) { return 0; }
    bool same = in[0] == what;
    in.erase(in.begin());
    return same + countOf(in, what);
}

int countOf(vector<int> in, int what) {
    if (in.empty()) { return 0; }
    bool same = in[0] == what;
    in.erase(in.begin());
    return same + countOf(in, what);
}

int largest(vector<int> in) {
    if (in.size() == 1) { return in[0]; }
    sort(in.begin(), in.end());
    in.erase(in.begin());
    return largest(in);
}

void digitsOf(int in, vector<int> &digits) {
    if (in >= 10) { digitsOf(in / 10, digits); }
    digits.push_back(in - in / 10 * 10);
}
