#include <iostream>
#include <string>
#include <vector>
using namespace std;

string reversed(string word)
{
    if (word.length() <= 1)
        return word;
    char lastLetter = word[word.length() - 1];
    return lastLetter + reversed(word.substr(0, word.length() - 1));
}

bool isPalindrome(string word)
{
    if (word.length() <= 1)
        return true;
    if (word[0] != word[word.length() - 1])
        return false;
    return isPalindrome(word.substr(1, word.length() - 2));
}

int countOf(string word, char letter)
{
    if (word == "")
        return 0;
    if (word[0] == letter)
        return 1 + countOf(word.substr(1), letter);
    return countOf(word.substr(1), letter);
}

int countOf(vector<int> list, int number)
{
    int times = 0;
    for (int i = 0; i < list.size(); i++)
    {
        if (list[i] == number)
            times++;
    }
    return times;
}

int largest(vector<int> list)
{
    int lastOne = list.back();
    list.pop_back();
    if (list.empty())
        return lastOne;
    return max(lastOne, largest(list));
}

void digitsOf(int number, vector<int>& list)
{
    if (number < 10)
    {
        list.push_back(number);
        return;
    }
    digitsOf(number / 10, list);
    list.push_back(number % 10);
}
