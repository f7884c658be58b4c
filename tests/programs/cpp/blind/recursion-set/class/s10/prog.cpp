#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

typedef std::vector<int>::const_iterator Iter;

static std::string flip(std::string todo, std::string done) {
    if (todo.empty()) return done;
    return flip(todo.substr(1), todo[0] + done);
}

std::string reversed(const std::string& input) {
    return flip(input, "");
}

// a palindrome is its own mirror image
bool isPalindrome(const std::string& input) {
    return input == reversed(input);
}

static int tally(Iter from, Iter to, int needle) {
    if (from == to) return 0;
    return (*from == needle) + tally(from + 1, to, needle);
}

int countOf(const std::vector<int>& input, int needle) {
    return tally(input.begin(), input.end(), needle);
}

int countOf(const std::string& input, char needle) {
    std::vector<int> codes(input.begin(), input.end());
    return countOf(codes, needle);
}

static int peak(Iter from, Iter to) {
    if (from + 1 == to) return *from;
    return std::max(*from, peak(from + 1, to));
}

int largest(const std::vector<int>& input) {
    return peak(input.begin(), input.end());
}

void digitsOf(int input, std::vector<int>& output) {
    int front = input / 10;
    if (front > 0) digitsOf(front, output);
    output.emplace_back(input % 10);
}

int main() {
    std::string line;
    std::cout << "Word to reverse: ";
    std::getline(std::cin, line);
    std::cout << reversed(line) << '\n';
}
