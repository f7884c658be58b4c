# Handout: write these recursively (helpers are allowed), without std::reverse or std::sort.
# reversed(string); isPalindrome(string); countOf(string, char) and countOf(vector<int>, int);
# largest(vector<int>) of a vector that is not empty; digitsOf(int n, vector<int>& out) appends
# the digits of n >= 0, the first digit first.
model: model
programs:
  prog:
    points: 100
    sources: [prog.cpp]
    constraints: {recursive: [reversed, isPalindrome, countOf, largest, digitsOf], banned: [reverse, sort]}
    cases:
      - name: reversing
        code: |
          std::string a = "stressed", b = "two words";
          std::cout << reversed(a) << "\n";
          std::cout << reversed(b) << "\n";
          std::cout << a << "\n";
      - name: palindromes
        code: |
          std::string a = "racecar", b = "redder", c = "abcxba", d = "hello";
          std::cout << isPalindrome(a) << " " << isPalindrome(b) << " " << isPalindrome(c) << " " << isPalindrome(d) << "\n";
      - name: short strings
        code: |
          std::string none = "", one = "z";
          std::cout << "<" << reversed(none) << "> <" << reversed(one) << ">\n";
          std::cout << isPalindrome(none) << " " << isPalindrome(one) << " " << countOf(none, 'z') << "\n";
      - name: counting characters
        code: |
          std::string s = "abracadabra";
          std::cout << countOf(s, 'a') << " " << countOf(s, 'r') << " " << countOf(s, 'q') << "\n";
      - name: counting numbers
        code: |
          std::vector<int> v = {7, 3, 7, -1, 0, 7}, none;
          std::cout << countOf(v, 7) << " " << countOf(v, -1) << " " << countOf(v, 5) << " " << countOf(none, 7) << "\n";
      - name: the largest
        code: |
          std::vector<int> a = {3, 41, 8, 15, 2}, b = {-9, -4, -12}, c = {6}, d = {1, 2, 3, 50};
          std::cout << largest(a) << " " << largest(b) << " " << largest(c) << " " << largest(d) << "\n";
      - name: digits
        code: |
          std::vector<int> out;
          digitsOf(90417, out);
          std::cout << out.size() << ":";
          for (int d : out) std::cout << " " << d;
          std::cout << "\n";
      - name: digits are appended
        code: |
          std::vector<int> out = {5};
          digitsOf(0, out);
          digitsOf(100, out);
          std::cout << out.size() << ":";
          for (int d : out) std::cout << " " << d;
          std::cout << "\n";
