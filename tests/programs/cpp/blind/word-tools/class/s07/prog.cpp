#include <iostream>
#include <sstream>
#include <string>
#include <vector>
#include <algorithm>

int main()
{
    std::vector<std::string> lines;
    std::string l;
    while (std::getline(std::cin, l))
        lines.push_back(l);

    int everything = 0;
    for (unsigned n = 0; n < lines.size(); n++)
    {
        std::stringstream reader(lines[n]);
        std::vector<std::string> words;
        for (std::string w; reader >> w; )
            words.push_back(w);

        std::cout << "Line " << n + 1;
        if (words.empty())
        {
            std::cout << " is blank" << std::endl;
            continue;
        }

        std::cout << ":";
        std::string top, joined;
        for (const std::string &w : words)
        {
            std::cout << " " << toupper(w[0]) << w.substr(1);
            if (w.length() > top.length())
                top = w;
            for (char c : w)
                if (isalnum(c))
                    joined += tolower(c);
        }
        std::cout << std::endl;

        int vow = 0;
        for (char v : {'a', 'e', 'i', 'o', 'u'})
            vow += std::count(joined.begin(), joined.end(), v);

        std::string flipped = joined;
        std::reverse(flipped.begin(), flipped.end());

        std::cout << "Words: " << words.size() << std::endl;
        std::cout << "Vowels: " << vow << std::endl;
        std::cout << "Longest: " << top << std::endl;
        std::cout << "Palindrome: " << (flipped == joined ? "yes" : "no") << std::endl;
        everything += words.size();
    }
    std::cout << "Total words: " << everything << std::endl;
}
