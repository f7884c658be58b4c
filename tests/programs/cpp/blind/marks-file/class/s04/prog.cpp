#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

struct Student {
    std::string name;
    int points = 0;

    double average() const { return points / 3.0; }
    char grade() const {
        if (points >= 270) return 'A';
        if (points >= 240) return 'B';
        if (points >= 210) return 'C';
        if (points >= 180) return 'D';
        return 'F';
    }
};

void writeReport(const std::vector<Student>& group) {
    std::ofstream report{"report.txt"};
    if (group.empty()) {
        report << "No students\n";
        return;
    }
    Student top = group.front();
    int allPoints = 0;
    report << std::fixed << std::setprecision(1);
    for (const auto& s : group) {
        report << std::left << std::setw(12) << s.name << std::right << std::setw(6)
               << s.average() << ' ' << s.grade() << '\n';
        allPoints += s.points;
        if (s.points > top.points) top = s;
    }
    report << "Class average: " << allPoints / (3.0 * group.size()) << '\n';
    report << "Top student: " << top.name << '\n';
}

int main() {
    std::ifstream marks{"marks.txt"};
    if (!marks) {
        std::cout << "Cannot open marks.txt\n";
        return 0;
    }
    std::vector<Student> group;
    std::string row;
    int passes = 0;
    while (std::getline(marks, row)) {
        std::istringstream fields{row};
        Student s;
        if (!(fields >> s.name)) continue;
        for (int m; fields >> m;) s.points += m;
        if (s.grade() != 'F') ++passes;
        group.push_back(s);
    }
    writeReport(group);
    std::cout << "Students read: " << group.size() << '\n';
    std::cout << "Passed: " << passes << '\n';
}
