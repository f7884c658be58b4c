#include <cstdio>
#include <iostream>
#include <limits>
#include <vector>

struct Song {
    std::string title;
    int seconds = 0;

    friend std::ostream& operator<<(std::ostream& os, const Song& s) {
        int m = s.seconds / 60;
        return os << s.title << " (" << m << " min " << s.seconds - m * 60 << " s)";
    }
};

void add(std::vector<Song>& list, std::string name, int length) {
    list.push_back(Song{name, length});
}

int repeats(std::vector<Song> list) {
    int n = 0;
    for (int k = 1; k < static_cast<int>(list.size()); ++k)
        if (list.at(k).title == list.at(k - 1).title) ++n;
    return n;
}

int main() {
    std::cout << "How many songs? ";
    int left;
    std::cin >> left;
    std::vector<Song> list;
    double sum = 0;
    while (left-- > 0) {
        std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        std::string name;
        std::cout << "Title: ";
        std::getline(std::cin, name);
        int length{};
        std::cout << "Seconds: ";
        std::cin >> length;
        add(list, name, length);
        sum += length;
    }
    for (auto s : list) std::cout << s << '\n';
    std::cout << "Repeats: " << repeats(list) << '\n';
    std::printf("Minutes: %.2f\n", sum / 60);
}
