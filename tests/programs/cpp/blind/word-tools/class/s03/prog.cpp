#include <cctype>
#include <iostream>
#include <string>

bool is_vowel(char letter)
{
  switch (std::toupper(letter))
  {
    case 'A': case 'E': case 'I': case 'O': case 'U':
      return true;
  }
  return false;
}

bool same_both_ways(const std::string& text)
{
  int front = 0;
  int back = static_cast<int>(text.size()) - 1;
  while (front < back)
  {
    if (!std::isalnum(text[front]))
      ++front;
    else if (!std::isalnum(text[back]))
      --back;
    else if (std::tolower(text[front++]) != std::tolower(text[back--]))
      return false;
  }
  return true;
}

int report(int line_no, const std::string& text)
{
  auto start = text.find_first_not_of(' ');
  if (start == std::string::npos)
  {
    std::cout << "Line " << line_no << " is blank\n";
    return 0;
  }

  int word_count = 0;
  std::string longest_word;
  std::cout << "Line " << line_no << ":";
  while (start != std::string::npos)
  {
    auto stop = text.find(' ', start);
    if (stop == std::string::npos)
      stop = text.size();
    std::string piece = text.substr(start, stop - start);
    if (longest_word.size() < piece.size())
      longest_word = piece;
    piece.front() = std::toupper(piece.front());
    std::cout << ' ' << piece;
    ++word_count;
    start = text.find_first_not_of(' ', stop);
  }

  int vowel_count = 0;
  for (char letter : text)
    if (is_vowel(letter))
      ++vowel_count;

  std::cout << "\nWords: " << word_count
            << "\nVowels: " << vowel_count
            << "\nLongest: " << longest_word
            << "\nPalindrome: " << (same_both_ways(text) ? "yes" : "no") << '\n';
  return word_count;
}

int main()
{
  std::string text;
  int line_no = 0;
  int sum = 0;
  while (std::getline(std::cin, text))
    sum += report(++line_no, text);
  std::cout << "Total words: " << sum << '\n';
}
