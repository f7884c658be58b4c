#include <string>
#include <vector>

std::string reversed(const std::string& str, unsigned pos = 0)
{
    if (pos >= str.size())
        return std::string();
    std::string tail = reversed(str, pos + 1);
    tail.push_back(str[pos]);
    return tail;
}

bool isPalindrome(const std::string& str, unsigned pos = 0)
{
    if (pos >= str.size() / 2)
        return true;
    if (str[pos] != str[str.size() - 1 - pos])
        return false;
    return isPalindrome(str, pos + 1);
}

int countOf(const std::string& str, char ch, unsigned pos = 0)
{
    if (pos >= str.size())
        return 0;
    return int(str[pos] == ch) + countOf(str, ch, pos + 1);
}

int countOf(const std::vector<int>& vec, int key, unsigned pos = 0)
{
    if (pos >= vec.size())
        return 0;
    return int(vec[pos] == key) + countOf(vec, key, pos + 1);
}

int largest(const std::vector<int>& vec, unsigned pos = 0)
{
    if (pos + 1 == vec.size())
        return vec[pos];
    const int later = largest(vec, pos + 1);
    return later > vec[pos] ? later : vec[pos];
}

void digitsOf(int num, std::vector<int>& vec)
{
    const int ones = num % 10;
    if (num != ones)
        digitsOf(num / 10, vec);
    vec.push_back(ones);
}
