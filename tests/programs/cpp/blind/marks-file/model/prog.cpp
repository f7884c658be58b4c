#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

char letterFor(double average) {
    if (average >= 90) return 'A';
    if (average >= 80) return 'B';
    if (average >= 70) return 'C';
    if (average >= 60) return 'D';
    return 'F';
}

int main() {
    ifstream in("marks.txt");
    if (!in) {
        cout << "Cannot open marks.txt\n";
        return 0;
    }
    ofstream out("report.txt");
    out << fixed << setprecision(1);

    string name, bestName;
    int first, second, third, count = 0, passed = 0;
    double sum = 0, best = -1;
    while (in >> name >> first >> second >> third) {
        double average = (first + second + third) / 3.0;
        out << left << setw(12) << name << right << setw(6) << average << " " << letterFor(average) << "\n";
        count++;
        sum += average;
        if (average >= 60) passed++;
        if (average > best) {  // the first student wins a tie
            best = average;
            bestName = name;
        }
    }
    if (count == 0) {
        out << "No students\n";
    } else {
        out << "Class average: " << sum / count << "\n";
        out << "Top student: " << bestName << "\n";
    }
    cout << "Students read: " << count << "\n";
    cout << "Passed: " << passed << "\n";
    return 0;
}
