#include <algorithm>
#include <cctype>
#include <numeric>
#include <sstream>
#include <string>
using namespace std;

int count_words(const char *text) {
    istringstream in(text);
    string word;
    int n = 0;
    while (in >> word) n++;
    return n;
}

void reverse(char *text) {
    std::reverse(text, text + string(text).size());
}

void capitalise(char *text) {
    string s = text;
    for (size_t i = 0; i < s.size(); i++)
        if (i == 0 || s[i - 1] == ' ') text[i] = toupper(s[i]);
}

double mean(const int values[], int count) {
    return accumulate(values, values + count, 0.0) / count;
}

int remove_all(int values[], int count, int unwanted) {
    return std::remove(values, values + count, unwanted) - values;
}

int largest(const int values[], int count) {
    if (count == 1) return values[0];
    return max(values[0], largest(values + 1, count - 1));
}
